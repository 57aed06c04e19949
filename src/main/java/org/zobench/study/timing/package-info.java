/** The sections that show what JMH and the profiler measured, and the comparison of two reports. */
@NullMarked
package org.zobench.study.timing;

import org.jspecify.annotations.NullMarked;
