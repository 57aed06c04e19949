package org.zobench.data.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.support.Excerpts;
import org.zobench.support.IoCause;

/**
 * The training and test files that a user's path stands for.
 *
 * @param name what reports call the data
 * @param testNamed whether the user named the test file; if not, it was found beside the training
 *     file
 */
public record DataFiles(String name, Path train, @Nullable Path test, boolean testNamed) {
  private static final Pattern TRAINING_IMAGES = Pattern.compile(".*train-images-idx3-ubyte");
  private static final Pattern TABLE =
      Pattern.compile("(?i).*\\.(csv|tsv|txt|npz|libsvm|svm|scale|bz2|gz)");

  private static final Pattern NOT_A_TABLE = Pattern.compile("(readme|licen[cs]e).*|.*-ubyte");

  /** Finds the files; {@code data} and {@code testData} may each be a file or a folder. */
  public static DataFiles locate(Path data, @Nullable Path testData) {
    Path train = Files.isDirectory(data) ? trainingFileIn(data) : data;
    Path test = testData == null ? testFileBeside(train) : testFileAt(unwrap(testData));
    return new DataFiles(nameOf(data.toAbsolutePath().normalize()), train, test, testData != null);
  }

  /** Finds the labels that belong to a file of IDX images. */
  public static Path labelsBeside(Path images) {
    String wanted = key(images).replace("images", "labels").replace("idx3", "idx1");
    Path labels = wanted.equals(key(images)) ? null : beside(images).get(wanted);
    if (labels == null) {
      throw new InputException(
          images
              + ": no labels beside these images; a pair is named like train-images-idx3-ubyte and"
              + " train-labels-idx1-ubyte");
    }
    return labels;
  }

  private static Path trainingFileIn(Path folder) {
    for (String place : List.of("", "raw", "MNIST/raw", "FashionMNIST/raw", "KMNIST/raw")) {
      Map<String, Path> files = filesIn(folder.resolve(place));
      files.keySet().removeIf(key -> !TRAINING_IMAGES.matcher(key).matches());
      if (!files.isEmpty()) {
        return onlyOne(folder, files);
      }
    }
    Map<String, Path> all = filesIn(folder);
    Map<String, Path> files = new LinkedHashMap<>(all);
    all.forEach((key, file) -> {
      boolean hasTestFile = testKeys(key).stream().anyMatch(all::containsKey);
      if (NOT_A_TABLE.matcher(key).matches()
          || !(hasTestFile || TABLE.matcher(nameOf(file)).matches())) {
        files.remove(key);
      }
      testKeys(key).forEach(files::remove);
    });
    if (files.keySet().stream().anyMatch(key -> key.contains("train"))) {
      files.keySet().removeIf(key -> !key.contains("train"));
    }
    if (files.isEmpty()) {
      throw new InputException(
          folder
              + ": no train-images-idx3-ubyte in this folder, and no CSV, LIBSVM or NPZ file"
              + (all.isEmpty() ? "" : "; name one of its files: " + namesOf(all)));
    }
    return onlyOne(folder, files);
  }

  private static Path testFileAt(Path path) {
    Map<String, Path> files = filesIn(path);
    files.keySet().removeIf(key -> !key.matches(".*(t10k|test)-images-idx3-ubyte"));
    return files.isEmpty() ? path : onlyOne(path, files);
  }

  private static Path onlyOne(Path folder, Map<String, Path> files) {
    List<Path> candidates = List.copyOf(files.values());
    if (candidates.size() > 1) {
      throw new InputException(folder + ": name one of its data files: " + namesOf(files));
    }
    return candidates.get(0);
  }

  private static String namesOf(Map<String, Path> files) {
    return Excerpts.list(files.values().stream().map(DataFiles::nameOf).sorted().toList());
  }

  private static @Nullable Path testFileBeside(Path train) {
    Map<String, Path> files = beside(train);
    for (String key : testKeys(key(train))) {
      if (files.containsKey(key)) {
        return files.get(key);
      }
    }
    return null;
  }

  private static List<String> testKeys(String trainKey) {
    List<String> keys = new ArrayList<>(List.of(trainKey + "-t"));
    if (trainKey.contains("train")) {
      keys.add(trainKey.replace("train", "t10k"));
      keys.add(trainKey.replace("train", "test"));
    }
    return keys;
  }

  private static Map<String, Path> beside(Path file) {
    Path folder = file.resolveSibling("");
    boolean wrapped = isIdxName(file) && key(folder.toAbsolutePath()).equals(key(file));
    return filesIn(wrapped ? folder.resolve("..").normalize() : folder);
  }

  /** Lists files by {@link #key}. An uncompressed copy is preferred to a compressed one. */
  private static Map<String, Path> filesIn(Path folder) {
    Map<String, Path> files = new LinkedHashMap<>();
    if (!Files.isDirectory(folder)) {
      return files;
    }
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted(Comparator.comparing(DataFiles::nameOf)).toList()) {
        Path file = unwrap(entry);
        if (Files.isRegularFile(file) && !nameOf(file).startsWith(".")) {
          files.putIfAbsent(key(file), file);
        }
      }
    } catch (IOException e) {
      throw new InputException(folder + ": " + IoCause.of(e), e);
    }
    return files;
  }

  /** Some unpackers put each IDX file into a folder of the same name. */
  private static Path unwrap(Path entry) {
    return Files.isDirectory(entry) && isIdxName(entry)
        ? filesIn(entry).getOrDefault(key(entry), entry)
        : entry;
  }

  private static boolean isIdxName(Path file) {
    return key(file).endsWith("ubyte");
  }

  /** Normalises a file name: copies differ in case, punctuation and compression suffix. */
  private static String key(Path file) {
    String name = nameOf(file).toLowerCase(Locale.ROOT).replace('.', '-').replace('_', '-');
    return name.replaceFirst("-(gz|bz2)$", "");
  }

  private static String nameOf(Path file) {
    Path name = file.getFileName();
    return name == null ? "" : name.toString();
  }
}
