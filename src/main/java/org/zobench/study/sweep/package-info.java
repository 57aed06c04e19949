/** The report of a sweep, one class to a section. */
@NullMarked
package org.zobench.study.sweep;

import org.jspecify.annotations.NullMarked;
