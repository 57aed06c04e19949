package org.zobench.app.progress;

import java.io.PrintWriter;
import java.util.function.Supplier;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Progress;
import org.zobench.report.PlainText;

/** Progress on standard error: one bar for the whole command on a terminal, and lines in a log. */
public final class ConsoleProgress implements Progress, AutoCloseable {
  private static final double LOG_EVERY_SECONDS = 30;

  /** Set by the launcher, since Java cannot tell whether standard error is a terminal. */
  private final int columns = Integer.getInteger("zobench.columns", 0);

  private final PrintWriter err;
  private final Runnable afterPiece;
  private final WorkDone work = new WorkDone();
  private final TimeLeft timeLeft = new TimeLeft();
  private final long begun = System.nanoTime();
  private @Nullable ProgressBar bar;
  private double lastLogged;

  /** The bar's own thread reads this. It takes no lock, since closing the bar waits for it. */
  private volatile ProgressLine line = ProgressLine.START;

  /** {@code afterPiece} is called whenever a piece of work is done. */
  public ConsoleProgress(PrintWriter err, Runnable afterPiece) {
    this.err = err;
    this.afterPiece = afterPiece;
  }

  @Override
  public synchronized void begin(String stage) {
    line = new ProgressLine(PlainText.line(stage), line.share(), line.estimate());
    if (columns > 0) {
      show();
    } else {
      note(line.stage() + " ...");
    }
  }

  @Override
  public <T> T part(double share, Supplier<T> partOfWork) {
    Runnable closePart;
    synchronized (this) {
      closePart = work.open(share);
    }
    try {
      return partOfWork.get();
    } finally {
      synchronized (this) {
        closePart.run();
        update();
      }
    }
  }

  @Override
  public synchronized void expect(int pieces) {
    work.expect(pieces);
    show();
  }

  @Override
  public synchronized void advance() {
    afterPiece.run();
    work.advance();
    update();
    show();
    if (columns == 0 && seconds() - lastLogged > LOG_EVERY_SECONDS) {
      lastLogged = seconds();
      note(line.forLog(lastLogged));
    }
  }

  @Override
  public synchronized void note(String text) {
    close();
    err.println(PlainText.line(text));
    err.flush();
  }

  /** Clears the bar, so that other text can follow. The next piece of work draws it again. */
  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private void update() {
    timeLeft.record(seconds(), work.share());
    line = new ProgressLine(line.stage(), work.share(), timeLeft.estimate());
  }

  private void show() {
    if (columns > 0 && bar == null) {
      // A line that fills the last column makes some terminals wrap.
      bar =
          new ProgressBarBuilder()
              .setRenderer((_, width) -> line.forTerminal(seconds(), width))
              .setConsumer(new ConsoleProgressBarConsumer(System.err, columns - 1))
              .setUpdateIntervalMillis(250)
              .continuousUpdate()
              .clearDisplayOnFinish()
              .build();
    }
  }

  private double seconds() {
    return (System.nanoTime() - begun) * 1e-9;
  }
}
