package org.zobench.app.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.zobench.data.Corpus;
import org.zobench.experiment.Lab;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.study.Part;
import org.zobench.support.Failure;

class StudyRunTest {
  @Test
  void aFailedPartLosesNoOtherAndTheAnswerSaysWhatIsMissing() {
    var problem =
        Classification.sigmoid(Corpus.generated(20).selectDefault(), Labels.PLUS_MINUS_ONE);
    Study study = new Study(problem, Lab.onAllCores(), 1, StudySize.USUAL, () -> 2);
    StudyRun run = new StudyRun(study, Set.of(Part.Q7, Part.Q0, Part.Q1), EarlierStudy.NONE);
    List<String> answers = new ArrayList<>();
    run.execute(
        _ -> 1,
        part -> {
          if (part == Part.Q1) {
            throw new Failure("no luck");
          }
          return new Section("id", "title").verdict("It is " + part + ".");
        },
        _ -> {
          Report report = run.fill(new Report("", ""));
          answers.add(
              report.findings().stream().map(Report.Finding::text).collect(Collectors.joining(" "))
                  + " "
                  + String.join(" ", report.notices()));
        });
    Failure failure = assertThrows(Failure.class, run::requireSuccess);
    assertEquals("q1 failed: no luck", failure.getMessage());
    assertEquals(
        List.of(
            "It is q0. This report is partial: it lacks q1 and q7.",
            "It is q0. This report is partial: it lacks q1 and q7.",
            "It is q7. This report is partial: it lacks q1."),
        answers);
  }
}
