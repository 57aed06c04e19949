package org.zobench.oracle;

/**
 * What a run has consumed, in raw counts from which any {@link Budget} can price it.
 *
 * @param sampleValues values of single samples; f itself is n of them
 * @param sampleGradients gradients of single samples
 * @param seconds time in the method and its oracle, monitoring left out
 */
public record Usage(long sampleValues, long sampleGradients, double seconds) {}
