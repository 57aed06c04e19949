package org.zobench.app.progress;

/** The share of a command's work that is done, from its nested parts and their pieces. */
final class WorkDone {
  private double done;

  /** What {@link #done} will be when the innermost part ends. */
  private double partEnd = 1;

  private long piecesLeft;
  private long piecesDone;

  /** Opens a part, and returns what closes it. */
  Runnable open(double share) {
    // Pieces run side by side, so parts within them would not nest.
    if (piecesLeft > 0) {
      return () -> {};
    }
    double outerEnd = partEnd;
    long piecesBefore = piecesDone;
    partEnd = done + share * (partEnd - done);
    return () -> {
      done = piecesDone > piecesBefore ? partEnd : done;
      partEnd = outerEnd;
      piecesLeft = 0;
    };
  }

  void expect(int pieces) {
    piecesLeft += pieces;
  }

  void advance() {
    piecesDone++;
    if (piecesLeft > 0) {
      done += (partEnd - done) / piecesLeft--;
    }
  }

  double share() {
    return done;
  }
}
