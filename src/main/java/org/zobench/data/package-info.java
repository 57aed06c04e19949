/** Files to a labelled matrix; generated digits; the download. */
@NullMarked
package org.zobench.data;

import org.jspecify.annotations.NullMarked;
