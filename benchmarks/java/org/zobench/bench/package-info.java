/** JMH benchmarks, their runner, and the profiler. */
@NullMarked
package org.zobench.bench;

import org.jspecify.annotations.NullMarked;
