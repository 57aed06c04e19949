/** Storage layouts and loops: the only package that imports the Vector API. */
@NullMarked
package org.zobench.kernel;

import org.jspecify.annotations.NullMarked;
