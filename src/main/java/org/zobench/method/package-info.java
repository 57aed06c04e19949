/** Optimizers, and the estimates, update rules and schedules that most are composed of. */
@NullMarked
package org.zobench.method;

import org.jspecify.annotations.NullMarked;
