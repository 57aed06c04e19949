package org.zobench.experiment;

import org.zobench.oracle.Usage;

/**
 * One row of a trace.
 *
 * @param iteration the iterations made so far
 * @param usage what they consumed, in raw counts
 * @param cost the same in the unit of the run's budget
 * @param value f on all samples, computed off the ledger and off the clock
 * @param objective f plus the l1 term
 */
public record Checkpoint(
    long iteration, Usage usage, double cost, double value, double objective) {}
