package org.zobench.experiment.sweep.reader;

import java.util.ArrayList;
import java.util.List;
import org.zobench.experiment.sweep.reader.StoreSummary.Gap;
import org.zobench.experiment.sweep.suite.SuiteProblem;

/** What a query wanted of a stored sweep, and the reported part lacks. */
record Omissions(ComparableRuns reported, List<SuiteProblem> wantedProblems, StoreQuery query) {
  List<String> methods() {
    List<String> wanted =
        query.isGiven("--methods")
            ? query.request().methods()
            : List.copyOf(reported.sweep().methodNames());
    return wanted.stream().filter(name -> !reported.methodNames().contains(name)).toList();
  }

  long wantedSeeds() {
    if (query.isGiven("--seeds")) {
      return query.request().seeds();
    }
    return wantedProblems.stream()
        .flatMap(problem ->
            reported.methods().stream().map(each -> reported.sweep().runs(problem, each)))
        .mapToLong(List::size)
        .max()
        .orElseThrow();
  }

  List<Gap> gaps() {
    SweepId id = reported.sweep().id();
    List<Gap> gaps = new ArrayList<>();
    for (SuiteProblem problem : wantedProblems) {
      for (StoredMethod method : reported.methods()) {
        int stored = reported.runs(problem, method).size();
        if (stored < reported.runsEach(method)) {
          boolean lacksTuning =
              method.isTuned()
                  && method.tuning(id.tuningProblemFor(problem), id.firstSeed()).isEmpty();
          gaps.add(new Gap(problem, method.name(), id.firstSeed() + stored, lacksTuning));
        }
      }
    }
    return gaps;
  }
}
