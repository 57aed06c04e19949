package org.zobench.data;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Training and test rows, with the same columns and the same scaling. */
record Splits(Split train, @Nullable Split test) {
  static Splits read(DataFiles files) {
    List<Table> tables = labelledTables(files.train());
    Table train = tables.get(0);
    Path testFile = files.test();
    if (testFile != null && (files.testNamed() || tables.size() == 1)) {
      // Kaggle ships a test.csv without labels, which is of no use but not the user's mistake.
      List<Table> found = files.testNamed() ? labelledTables(testFile) : tables(testFile);
      tables = found.isEmpty() ? tables : List.of(train, found.get(found.size() - 1));
    }
    Scaling scaling = Scaling.of(tables);
    Split all = scaling.apply(train);
    int rows = train.labels().size();
    int kept = rows - train.testRows();
    Split training = kept == rows ? all : all.slice(0, kept);
    if (tables.size() == 1) {
      return new Splits(training, kept == rows ? null : all.slice(kept, rows));
    }
    Split test = scaling.apply(tables.get(1));
    requireSameMeaning(train, tables.get(1));
    return new Splits(training, test);
  }

  private static void requireSameMeaning(Table train, Table test) {
    List<String> names = train.columns().names();
    List<String> testNames = test.columns().names();
    for (int j = 0; j < Math.min(names.size(), testNames.size()); j++) {
      if (!names.get(j).equals(testNames.get(j))) {
        throw test.error(
            "has the column "
                + Messages.quote(testNames.get(j))
                + " where the training rows have "
                + Messages.quote(names.get(j)));
      }
    }
    if (Collections.disjoint(Set.copyOf(train.labels()), test.labels())) {
      throw test.error(
          "none of its classes is among the training rows: "
              + Messages.list(Labels.classes(test.labels())));
    }
  }

  private static List<Table> labelledTables(Path path) {
    List<Table> tables = tables(path);
    if (tables.isEmpty()) {
      throw new InputException(
          path
              + ": no label column; give the column of classes the name \"label\" in a header row");
    }
    return tables;
  }

  /** Returns the training and perhaps the test rows of a file; nothing if it has no labels. */
  private static List<Table> tables(Path path) {
    return InputFile.read(
        path,
        file -> {
          if (Idx.recognises(file)) {
            return List.of(Idx.read(file));
          }
          if (Npz.recognises(file)) {
            return Npz.read(file);
          }
          List<String> sample = new Lines(file).next(CsvLayout.SAMPLE_LINES);
          if (sample.stream().anyMatch(line -> line.indexOf('\0') >= 0)) {
            throw file.error("this is not IDX, NPZ, or CSV or LIBSVM text in UTF-8");
          }
          return Libsvm.recognises(sample)
              ? List.of(InputFile.read(path, Libsvm::read))
              : Csv.read(path, sample).stream().toList();
        });
  }
}
