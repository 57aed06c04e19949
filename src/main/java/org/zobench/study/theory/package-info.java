/** The lecture's theorems, each as a measured curve that must stay under a bound. */
@NullMarked
package org.zobench.study.theory;

import org.jspecify.annotations.NullMarked;
