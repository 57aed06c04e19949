/** The progress bar, and its estimate of the time left. */
@NullMarked
package org.zobench.app.progress;

import org.jspecify.annotations.NullMarked;
