/** The assignment's questions: each runs its experiments, and returns a section of the study. */
@NullMarked
package org.zobench.study.questions;

import org.jspecify.annotations.NullMarked;
