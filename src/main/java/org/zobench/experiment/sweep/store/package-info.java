/**
 * Finished runs and tunings on disk, in format 1 of docs/sweep-store.md. Start at {@link
 * org.zobench.experiment.sweep.store.Store}, which looks entries up by key; {@link
 * org.zobench.experiment.sweep.store.StoreListing} lists them all.
 */
@NullMarked
package org.zobench.experiment.sweep.store;

import org.jspecify.annotations.NullMarked;
