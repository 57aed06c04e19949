package org.zobench.bench.runner;

import java.time.Duration;

/** How long to measure. The warm-up is not set here: it lasts until the JIT is done. */
public enum Effort {
  /** A smoke test. One fork shows nothing of the variation between forks. */
  QUICK(1, 4, 50, 50),
  NORMAL(2, 8, 100, 200),
  FULL(5, 10, 300, 1000);

  final int forks;
  final int iterations;
  final long iterationMillis;
  final Duration recording;

  Effort(int forks, int iterations, long iterationMillis, long recordingMillis) {
    this.forks = forks;
    this.iterations = iterations;
    this.iterationMillis = iterationMillis;
    this.recording = Duration.ofMillis(recordingMillis);
  }

  /** Guesses how long one oracle takes, if a fork needs 1.5 s to start and warm up. */
  public double expectedSeconds() {
    return forks * (1.5 + (iterations * iterationMillis + recording.toMillis()) / 1000.0);
  }
}
