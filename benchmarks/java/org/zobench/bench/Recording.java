package org.zobench.bench;

import java.io.Serializable;
import org.HdrHistogram.Histogram;

/**
 * What a JVM found by timing calls one by one, apart from the timing of their mean.
 *
 * @param clockNanos the least time that the clock can tell
 * @param settled whether the JIT had gone quiet by the end of the warm-up
 */
record Recording(
    Histogram latencies,
    long clockNanos,
    double bytesPerCall,
    double warmUpSeconds,
    boolean settled,
    String backend)
    implements Serializable {}
