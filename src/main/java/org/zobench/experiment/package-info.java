/** Runs, their traces, tuning and sweeps. */
@NullMarked
package org.zobench.experiment;

import org.jspecify.annotations.NullMarked;
