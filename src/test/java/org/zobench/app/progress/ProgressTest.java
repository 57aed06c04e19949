package org.zobench.app.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.zobench.experiment.Progress;

class ProgressTest {
  private final WorkDone work = new WorkDone();

  private void doPieces(int expected, int done) {
    work.expect(expected);
    IntStream.range(0, done).forEach(_ -> work.advance());
  }

  @Test
  void partsShareOutWhatIsLeftAndAnEmptyOneTakesNothing() {
    work.open(0.9).run();
    Runnable outer = work.open(0.5);
    Runnable inner = work.open(0.4);
    doPieces(4, 1);
    assertEquals(0.05, work.share(), 1e-15);
    inner.run();
    assertEquals(0.2, work.share(), 1e-15);
    outer.run();
    doPieces(5, 4);
    assertEquals(0.9, work.share(), 1e-15);
  }

  @Test
  void aPartWithinAPieceChangesNothing() {
    work.expect(2);
    Runnable close = work.open(0.1);
    work.advance();
    close.run();
    assertEquals(0.5, work.share());
  }

  @Test
  void partsGetSharesInProportionToTheirWeights() {
    List<Double> shares = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public <T> T part(double share, Supplier<T> partOfWork) {
            shares.add(share);
            return partOfWork.get();
          }
        };
    assertEquals(
        List.of(-2, 0, -3, -3), progress.inParts(List.of(2, 0, 3, 3), item -> item, item -> -item));
    assertEquals(List.of(0.25, 0.0, 0.5, 1.0), shares);
  }

  @Test
  void theEstimateFollowsTheLaterPace() {
    TimeLeft left = new TimeLeft();
    left.record(1, 0.2);
    assertTrue(left.estimate().isEmpty());
    IntStream.rangeClosed(1, 10).forEach(i -> left.record(1 + 10 * i, 0.2 + 0.01 * i));
    TimeLeft.Estimate estimate = left.estimate().orElseThrow();
    assertEquals(700, estimate.leftAt(101), 1e-9);
    assertEquals(690, estimate.leftAt(111), 1e-9);
    assertEquals(350, estimate.leftAt(9999), 1e-9);

    // After a stall the pace is a quarter of the mean, which is 0.3 in 300 s.
    left.record(300, 0.3 + 1e-12);
    assertEquals(2800, left.estimate().orElseThrow().leftAt(300), 1e-6);
  }

  @Test
  void theLineFillsAnyWidthAndNeverSaysThatNoTimeIsLeft() {
    ProgressLine line =
        new ProgressLine("Tuning zo", 0.5, Optional.of(new TimeLeft.Estimate(0, 0)));
    assertEquals("50% done, a few seconds left", line.forLog(0));
    assertEquals(
        " 50% [##########----------] a few seconds left  Tuning zo   ", line.forTerminal(0, 60));
    IntStream.of(0, 1, 20, 79, 250)
        .forEach(width -> assertEquals(width, line.forTerminal(0, width).length()));
  }
}
