package org.zobench.app.study;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.app.Provenance;
import org.zobench.data.InputException;
import org.zobench.experiment.study.StudySize;
import org.zobench.report.Arguments;
import org.zobench.report.Section;
import org.zobench.report.write.StoredReport;
import org.zobench.study.Part;
import org.zobench.support.IoCause;

/**
 * What a study keeps from an earlier study in the same report folder.
 *
 * @param asked the parts that the earlier study was to have
 * @param finished those of them that have a result
 * @param sections all its sections, with those of failed parts and of the oracles' costs
 * @param gradientCost the gradient cost that its Q7 used
 */
record EarlierStudy(
    Set<Part> asked, Set<Part> finished, List<Section> sections, @Nullable Double gradientCost) {
  static final EarlierStudy NONE = new EarlierStudy(Set.of(), Set.of(), List.of(), null);

  /** The keys of results.json that are stated once, and so must hold for every part. */
  private static final List<String> SHARED_KEYS =
      List.of("data_checksum", "labels", "seed", "threads", "cpu", "jdk", "backend", "vector_bits");

  /**
   * Returns the stored study if the two can share a report. Otherwise it returns {@link #NONE},
   * provided that the parts to be run replace all that it has finished.
   *
   * @throws InputException if a finished part can be neither kept nor replaced
   */
  static EarlierStudy of(
      StoredReport stored, Provenance provenance, StudySize size, Set<Part> toRun) {
    Set<Part> finished =
        Arrays.stream(Part.values())
            .filter(part -> stored.hasResult(part.toString()))
            .collect(Collectors.toSet());
    List<String> differences = differences(stored, provenance, size);
    String obstacle = "it differs in " + String.join(", ", differences);
    if (differences.isEmpty()) {
      try {
        return new EarlierStudy(asked(stored), finished, stored.sections(), gradientCost(stored));
      } catch (IOException e) {
        obstacle = "its files cannot be read back (" + IoCause.of(e) + ")";
      }
    }
    if (toRun.containsAll(finished)) {
      return NONE;
    }
    throw new InputException(
        stored.folder()
            + " holds a study whose other parts cannot be kept, since "
            + obstacle
            + ". Give another --out, or run all its parts again.");
  }

  private static List<String> differences(
      StoredReport stored, Provenance provenance, StudySize size) {
    List<String> differences = new ArrayList<>(stored.differences(provenance, SHARED_KEYS));
    // The checksum covers neither the names of the classes nor the test rows.
    String data = withoutFileName(stored.results().path("data").asString(""));
    if (!data.equals(withoutFileName(String.valueOf(provenance.data())))) {
      differences.add(0, "data");
    }
    List<String> sizeOption = Part.withSize(new Arguments(), size).toList();
    Stream.of("--quick", "--full")
        .filter(option -> stored.commandWords().contains(option) != sizeOption.contains(option))
        .forEach(differences::add);
    return differences;
  }

  private static String withoutFileName(String description) {
    return description.replaceFirst("^.*?: ", "");
  }

  private static Set<Part> asked(StoredReport stored) {
    List<String> names =
        stored.commandWords().stream().takeWhile(word -> !word.startsWith("-")).toList();
    Set<Part> named =
        Arrays.stream(Part.values())
            .filter(part -> names.contains(part.toString()))
            .collect(Collectors.toSet());
    return named.isEmpty() ? Set.of(Part.values()) : named;
  }

  private static @Nullable Double gradientCost(StoredReport stored) {
    int option = stored.commandWords().indexOf("--gradient-cost");
    return option < 0 ? null : Double.valueOf(stored.commandWords().get(option + 1));
  }
}
