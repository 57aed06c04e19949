package org.zobench.app.study;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.Dataset;
import org.zobench.data.InputException;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.report.Arguments;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;
import org.zobench.study.Part;
import org.zobench.study.StudyTerms;
import org.zobench.support.Failure;

/** Runs parts of the study in order. If one fails, the others still run and are kept. */
final class StudyRun {
  static final String DRAFT =
      "This is a draft. Its budgets are far smaller than usual, so its best steps, batch sizes and winners may change. Leave out --quick for results to hand in.";

  /** These parts set the scene or check it. The opening lists them only if there is no other. */
  private static final Set<Part> BACKGROUND = EnumSet.of(Part.Q0, Part.Q1, Part.THEORY);

  private final Study study;
  private final Set<Part> toRun;

  /** The parts that the report is to have, from this run or an earlier one. */
  private final Set<Part> planned;

  private final Set<Part> finished = EnumSet.noneOf(Part.class);
  private final Map<Part, Throwable> failed = new EnumMap<>(Part.class);
  private final Map<String, Section> sectionsById = new HashMap<>();
  private @Nullable Double gradientCost;

  StudyRun(Study study, Set<Part> toRun, EarlierStudy earlier) {
    this.study = study;
    this.toRun = EnumSet.copyOf(toRun);
    this.planned = EnumSet.copyOf(toRun);
    this.gradientCost = earlier.gradientCost();
    planned.addAll(earlier.asked());
    finished.addAll(earlier.finished());
    earlier.sections().forEach(this::add);
  }

  /** Hands over each section as soon as it is finished, or a notice that its part failed. */
  void execute(
      ToDoubleFunction<Part> expectedSeconds,
      Function<Part, Section> answer,
      Consumer<Section> publish) {
    study
        .progress()
        .inParts(
            List.copyOf(toRun),
            expectedSeconds,
            part -> {
              Section section = attempt(part, answer);
              publish.accept(section);
              return section;
            });
  }

  /** Throws if a part failed. */
  void requireSuccess() {
    if (!failed.isEmpty()) {
      Throwable first = failed.values().iterator().next();
      throw new Failure(names(failed.keySet()) + " failed: " + cause(first), first);
    }
  }

  private Section attempt(Part part, Function<Part, Section> answer) {
    try {
      Section section = answer.apply(part);
      if (part == Part.Q7) {
        gradientCost = study.gradientCost();
      }
      finished.add(part);
      sectionsById.put(part.toString(), section);
      return section;
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (RuntimeException | OutOfMemoryError thrown) {
      failed.put(part, thrown);
      Section notice = new Section(part.toString(), part + " failed").verdict(cause(thrown));
      // An earlier run's result is worth more than the notice.
      if (!finished.contains(part)) {
        add(notice);
      }
      return notice;
    }
  }

  /** Adds a section to the report, in place of any that has its id. */
  void add(Section section) {
    sectionsById.put(section.id(), section);
  }

  /** Returns the report's sections so far. One that is not a part goes before Q7, which uses it. */
  private List<Section> sections() {
    List<String> ids = new ArrayList<>(Stream.of(Part.values()).map(Part::toString).toList());
    List<String> others = sectionsById.keySet().stream().filter(id -> !ids.contains(id)).toList();
    ids.addAll(ids.indexOf(Part.Q7.toString()), others);
    return ids.stream().map(sectionsById::get).filter(Objects::nonNull).toList();
  }

  /** Says what was run. */
  String description() {
    Dataset data = study.problem().data();
    return Format.text(
        "This report answers %s on one task: to tell %s from %s with the sigmoid loss f, from %,d samples of %,d features each. Steps are tuned on some seeds, and the results of a random method are medians over %d other seeds.",
        planned.size() == Part.values().length
            ? "the assignment's Questions 0 to 9"
            : "a part of the assignment",
        data.negativeClass(),
        data.positiveClass(),
        data.train().size(),
        data.train().features().columns(),
        study.seeds());
  }

  /** Gives a report the sections so far, their findings, and a notice of what it still lacks. */
  Report fill(Report report) {
    sections().forEach(report::add);
    for (Part part : finished) {
      Section section = sectionsById.get(part.toString());
      if (section != null && (!BACKGROUND.contains(part) || BACKGROUND.containsAll(finished))) {
        report.finding(section, part.label(), section.verdict());
      }
    }
    if (study.size() == StudySize.QUICK) {
      report.notice(DRAFT);
    }
    Set<Part> missing = EnumSet.copyOf(planned);
    missing.removeAll(finished);
    if (!missing.isEmpty()) {
      report.notice("This report is partial: it lacks " + names(missing) + ".");
    }
    return report.partial(!missing.isEmpty()).terms(StudyTerms.ALL);
  }

  /** Returns the command that gives the same numbers again. */
  Arguments arguments() {
    List<String> words = new ArrayList<>(List.of("study"));
    if (planned.size() < Part.values().length) {
      planned.forEach(part -> words.add(part.toString()));
    }
    return Part.withSize(new Arguments(words.toArray(String[]::new)), study.size())
        .unless("--gradient-cost", gradientCost, null);
  }

  private static String cause(Throwable thrown) {
    boolean hasUserMessage = thrown instanceof InputException || thrown instanceof Failure;
    return hasUserMessage ? String.valueOf(thrown.getMessage()) : thrown.toString();
  }

  private static String names(Set<Part> parts) {
    return Words.list(parts.stream().map(Part::toString).toList());
  }
}
