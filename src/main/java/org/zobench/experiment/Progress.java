package org.zobench.experiment;

/** Hears how far long work has come. It is called from several threads. */
public interface Progress {
  /** Ignores everything. */
  Progress SILENT = new Progress() {};

  /** A new stage begins, with nothing expected of it yet. */
  default void begin(String stage) {}

  /** The stage has so many more pieces of work. Tuning learns of them as it goes. */
  default void expect(int pieces) {}

  /** One piece is done. */
  default void advance() {}

  /** A line that the user should read. */
  default void note(String line) {}
}
