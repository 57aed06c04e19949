package org.zobench.study;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.zobench.data.InputException;
import org.zobench.experiment.Failure;
import org.zobench.report.Section;

/** Runs parts of the study in order. A part that fails loses neither those before it nor after. */
public final class StudyRun {
  /** The questions whose answers open the report, if they were asked. */
  private static final List<String> HEADLINES = List.of("q4", "q7", "q9");

  private final Study study;
  private final Set<Part> asked;
  private final Map<Part, Section> finished = new EnumMap<>(Part.class);
  private final Map<Part, Throwable> failed = new EnumMap<>(Part.class);

  /** No parts means all. */
  public StudyRun(Study study, Collection<Part> parts) {
    this.study = study;
    this.asked = parts.isEmpty() ? EnumSet.allOf(Part.class) : EnumSet.copyOf(parts);
  }

  /** Hands over each section as soon as it is finished, and throws at the end if a part failed. */
  public void execute(Consumer<Section> publish) {
    execute(part -> part.run(study), publish);
  }

  void execute(Function<Part, Section> answer, Consumer<Section> publish) {
    for (Part part : asked) {
      Section section;
      try {
        section = answer.apply(part);
        finished.put(part, section);
      } catch (RuntimeException | OutOfMemoryError thrown) {
        failed.put(part, thrown);
        section = new Section(part.toString(), part + " failed").verdict(cause(thrown));
      }
      publish.accept(section);
    }
    if (!failed.isEmpty()) {
      Throwable first = failed.values().iterator().next();
      throw new Failure(names(failed.keySet()) + " failed: " + cause(first), first);
    }
  }

  /** Returns the opening of the report so far, which says what is still missing from it. */
  public String answer() {
    List<Part> shown =
        finished.keySet().stream().filter(part -> HEADLINES.contains(part.toString())).toList();
    List<String> sentences = new ArrayList<>();
    finished.forEach(
        (part, section) -> {
          if (shown.isEmpty() ? sentences.size() < HEADLINES.size() : shown.contains(part)) {
            sentences.add(section.verdict().split("(?<=\\.) (?=\\p{Upper})", 2)[0]);
          }
        });
    Set<Part> missing = EnumSet.copyOf(asked);
    missing.removeAll(finished.keySet());
    if (!missing.isEmpty()) {
      sentences.add("This report is not complete: it lacks " + names(missing) + ".");
    }
    return String.join(" ", sentences);
  }

  /** Returns the command that gives the same numbers again. */
  public Arguments arguments() {
    List<String> words = new ArrayList<>(List.of("study"));
    if (asked.size() < Part.values().length) {
      asked.forEach(part -> words.add(part.toString()));
    }
    return new Arguments(words.toArray(String[]::new))
        .flag("--full", study.context().full())
        .unless(
            "--gradient-cost", finished.containsKey(Part.Q7) ? study.gradientCost() : null, null);
  }

  private static String cause(Throwable thrown) {
    boolean isWorded = thrown instanceof InputException || thrown instanceof Failure;
    return isWorded ? String.valueOf(thrown.getMessage()) : thrown.toString();
  }

  private static String names(Set<Part> parts) {
    return Words.list(parts.stream().map(Part::toString).toList());
  }
}
