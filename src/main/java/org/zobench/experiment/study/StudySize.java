package org.zobench.experiment.study;

/** How large the budgets of a study are. */
public enum StudySize {
  /** A draft. */
  QUICK,
  USUAL,
  FULL
}
