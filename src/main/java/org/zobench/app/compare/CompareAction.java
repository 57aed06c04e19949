package org.zobench.app.compare;

import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.app.timing.TimingEffort;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.report.Arguments;
import org.zobench.report.Section;
import org.zobench.report.comparison.ComparisonSection;

/** {@code compare}: tunes and races methods, after pricing a gradient if the unit needs it. */
public record CompareAction(ComparisonRequest compare, TimingEffort timing) implements Action {

  static final String TITLE = "Methods on a budget";

  @Override
  public void run(Session session) {
    Publisher publisher = new Publisher(session, "compare");
    compare.check(session);
    Comparison comparison =
        compare.comparison(session, () -> timing.measureGradientCost(session), false);
    ComparisonSection found = compare.run(session, comparison);
    Section section = publisher.add(found.section());
    Arguments arguments = compare.addTo(new Arguments("compare"), session, comparison);
    publisher.writeAndSummarize(
        found.open(publisher.newReport(TITLE, found.whatWasRun(), arguments), section));
    publisher.finish();
    found.requireNoDefect();
  }
}
