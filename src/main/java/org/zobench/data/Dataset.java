package org.zobench.data;

import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Two classes of a data source.
 *
 * @param name the source's file or folder name, never a path
 * @param checksum what identifies the training rows, or null for their SHA-256
 * @param generated whether the digits are made up, not read
 * @param notes what the features stand for
 */
public record Dataset(
    String name,
    @Nullable String checksum,
    boolean generated,
    String negativeClass,
    String positiveClass,
    Samples train,
    @Nullable Samples test,
    FeatureNotes notes)
    implements Serializable {
  /** Takes features that are as they were read. */
  public Dataset(
      String name,
      @Nullable String checksum,
      boolean generated,
      String negativeClass,
      String positiveClass,
      Samples train,
      @Nullable Samples test) {
    this(
        name,
        checksum,
        generated,
        negativeClass,
        positiveClass,
        train,
        test,
        FeatureNotes.of(train.features()));
  }

  /**
   * Unless one was given, each call hashes the training numbers and labels, whatever form they came
   * in.
   */
  @Override
  public String checksum() {
    return checksum == null ? Fingerprint.datasetChecksum(train) : checksum;
  }

  /** Says in one line what was read. */
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%s: %s against %s, %,d rows, %,d columns, %s, %s%s",
        name,
        negativeClass,
        positiveClass,
        train.size(),
        train.features().columns(),
        test == null ? "no test rows" : String.format(Locale.ROOT, "%,d test rows", test.size()),
        notes.description(),
        generated ? ". These digits are generated, not MNIST; --download gets the real data." : "");
  }
}
