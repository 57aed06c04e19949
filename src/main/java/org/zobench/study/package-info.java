/** One class to a question: it runs experiments, and returns a section of a report. */
@NullMarked
package org.zobench.study;

import org.jspecify.annotations.NullMarked;
