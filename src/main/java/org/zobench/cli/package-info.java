/** The commands: they parse, call and print, and hold no logic. */
@NullMarked
package org.zobench.cli;

import org.jspecify.annotations.NullMarked;
