/** What is minimized: the objective's interface, the losses and reverse-mode differentiation. */
@NullMarked
package org.zobench.problem;

import org.jspecify.annotations.NullMarked;
