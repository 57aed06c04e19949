/** Plain tables and figures to HTML, Markdown, CSV, SVG and terminal text. */
@NullMarked
package org.zobench.report;

import org.jspecify.annotations.NullMarked;
