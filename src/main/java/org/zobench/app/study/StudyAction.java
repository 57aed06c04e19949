package org.zobench.app.study;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.app.timing.OracleCosts;
import org.zobench.app.timing.TimingEffort;
import org.zobench.bench.runner.Effort;
import org.zobench.bench.runner.Oracles;
import org.zobench.bench.runner.Timings;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.oracle.Budget;
import org.zobench.report.Arguments;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.study.Part;

/** {@code study}: runs the given parts, or with none all of them. */
public record StudyAction(List<Part> parts, StudySize size, @Nullable Double gradientCost)
    implements Action {

  @Override
  public void run(Session session) {
    if (gradientCost != null) {
      Budget.requireGradientCost(gradientCost);
    }
    new Execution(session).execute();
  }

  /** One study, whose report is written again after each section. */
  private final class Execution {
    private final Session session;
    private final Publisher publisher;
    private final Study study;
    private final StudyRun run;
    private final TimingEffort timing =
        new TimingEffort(size == StudySize.QUICK ? Effort.QUICK : Effort.NORMAL, List.of());

    Execution(Session session) {
      this.session = session;
      this.publisher = new Publisher(session, "study");
      Set<Part> toRun = parts.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.copyOf(parts);
      this.study =
          new Study(
              session.problem(), session.lab, session.options.seed(), size, this::gradientCost);
      EarlierStudy earlier =
          publisher
              .stored()
              .map(stored -> EarlierStudy.of(stored, session.provenance(), size, toRun))
              .orElse(EarlierStudy.NONE);
      this.run = new StudyRun(study, toRun, earlier);
    }

    void execute() {
      run.execute(
          this::expectedSeconds, part -> part.run(study, session::commandLine), this::publish);
      if (size == StudySize.QUICK) {
        session.progress.note(StudyRun.DRAFT);
      }
      publisher.finish();
      run.requireSuccess();
    }

    private void publish(Section section) {
      Report report =
          publisher.newReport(
              size == StudySize.QUICK ? "The study (draft)" : "The study",
              run.description(),
              run.arguments());
      publisher.print(section);
      publisher.writeSoFar(run.fill(report));
    }

    private double expectedSeconds(Part part) {
      return part.expectedSeconds(study) + (part == Part.Q7 ? timingSeconds() : 0);
    }

    private double timingSeconds() {
      return gradientCost != null ? 0 : timing.expectedSeconds(timedOracles());
    }

    /** Only a whole study that is no draft times all the oracles, for which no names stand. */
    private List<String> timedOracles() {
      return parts.isEmpty() && size != StudySize.QUICK ? List.of() : List.of(Oracles.GRADIENT);
    }

    /** Measures the gradient cost unless it was given. The costs of all oracles go before Q7. */
    private double gradientCost() {
      if (gradientCost != null) {
        return gradientCost;
      }
      Timings timings =
          session.progress.part(
              timingSeconds() / expectedSeconds(Part.Q7),
              () -> timing.measure(session, timedOracles()));
      if (timedOracles().isEmpty()) {
        Section costs = OracleCosts.section(timings, session.commandLine(new Arguments("oracles")));
        run.add(costs);
        publish(costs);
      }
      return TimingEffort.gradientCost(timings);
    }
  }
}
