package org.zobench.app.progress;

import java.util.Optional;
import org.zobench.report.Format;

/**
 * How far a command has come, as one line of text.
 *
 * @param share of the work that is done, from 0 to 1
 */
record ProgressLine(String stage, double share, Optional<TimeLeft.Estimate> estimate) {
  static final ProgressLine START = new ProgressLine("", 0, Optional.empty());

  /** {@code 42% done, about 35 s left}. */
  String forLog(double now) {
    return percent() + "% done" + estimate.map(left -> ", " + words(left.leftAt(now))).orElse("");
  }

  /** Fills exactly the width. The stage comes last, where a narrow terminal cuts it off. */
  String forTerminal(double now, int width) {
    int cells = width / 3;
    int filled = (int) (share * cells);
    String text =
        Format.text(
            "%3d%% [%s%s] %-18s  %s",
            percent(),
            "#".repeat(filled),
            "-".repeat(cells - filled),
            estimate.map(left -> words(left.leftAt(now))).orElse(""),
            stage);
    return (text + " ".repeat(width)).substring(0, width);
  }

  private int percent() {
    return (int) (100 * share);
  }

  /** Words an estimate no more exactly than it is known. */
  private static String words(double seconds) {
    if (seconds < 5) {
      return "a few seconds left";
    }
    return seconds < 90
        ? "about " + 5 * Math.round(seconds / 5) + " s left"
        : Format.text("about %,d min left", Math.round(seconds / 60));
  }
}
