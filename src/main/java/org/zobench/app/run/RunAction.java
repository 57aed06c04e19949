package org.zobench.app.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.app.timing.TimingEffort;
import org.zobench.data.file.Weights;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Result;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.setup.MethodChoice;
import org.zobench.method.Method;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.report.Arguments;
import org.zobench.report.Json;
import org.zobench.report.Section;
import org.zobench.support.Failure;

/** {@code run}: tunes one method unless its step is given, and runs it once. */
public record RunAction(
    String name,
    @Nullable Long iterations,
    BudgetRequest budget,
    TrialRequest request,
    @Nullable Path weightsFile)
    implements Action {

  @Override
  public void run(Session session) {
    Method method = new MethodChoice(List.of(name), request.settings()).only(session.catalog);
    if (weightsFile != null) {
      session.requireSafeForWeights(weightsFile);
    }
    Publisher publisher = session.options.out() == null ? null : new Publisher(session, "run");
    Trial trial =
        request.trials(session, List.of(method), budget.ofOneRun(iterations, () -> 1)).get(0);
    trial.check();
    if (trial.mayAskForGradients()) {
      trial =
          trial.with(
              budget.ofOneRun(iterations, () -> TimingEffort.USUAL.measureGradientCost(session)));
    }

    session.progress.begin("Running " + name);
    Tuning tuning = session.progress.part(0.9, session.lab.tuner(trial)::search);
    Result result =
        session
            .lab
            .runAll(List.of(tuning.best()), publisher == null ? Monitor.ENDS : Monitor.GEOMETRIC)
            .get(0);

    Section section = RunSection.of(result, tuning);
    RunSummary summary = RunSummary.of(result, tuning, session.provenance());
    session.print(session.options.json() ? Json.write(summary) + "\n" : section.toText());
    save(session, result);
    if (publisher != null) {
      publisher.keep(section.result(summary));
      publisher.write("One run", section.verdict(), request.addTo(arguments(trial.budget())));
      session.progress.note("Report: " + session.options.out());
    }
    if (result.status() == Status.THREW || result.status() == Status.NAN) {
      throw new Failure(section.verdict());
    }
  }

  private void save(Session session, Result result) {
    if (weightsFile != null && Double.isFinite(result.score())) {
      Weights.write(weightsFile, result.weights());
    } else if (weightsFile != null) {
      session.progress.note("The run broke down, so its weights were not saved.");
    }
  }

  private Arguments arguments(Budget budget) {
    return new Arguments("run", name)
        .unless("--iterations", iterations, null)
        .unless("--budget", budget.amount(), Double.POSITIVE_INFINITY)
        .unless("--target", budget.target(), Double.NEGATIVE_INFINITY)
        .unless("--unit", budget.unit(), Unit.EVALS)
        .unless(
            "--gradient-cost", budget.unit() == Unit.MEASURED ? budget.gradientCost() : null, null);
  }
}
