/** Methods over many pairs of classes: the plan, its shards, the store of runs, and profiles. */
@NullMarked
package org.zobench.experiment.sweep;

import org.jspecify.annotations.NullMarked;
