package org.zobench.problem;

import java.nio.file.Path;
import org.zobench.data.Corpus;
import org.zobench.data.DataSource;

/** Real MNIST, read once, for the tests that run when MNIST_DIR is set. */
public final class Mnist {
  public static final Corpus CORPUS =
      new DataSource(Path.of(System.getenv("MNIST_DIR")), null, 0).open();
  public static final Classification THREE_FIVE =
      Classification.sigmoid(CORPUS.select("3", "5"), Labels.PLUS_MINUS_ONE);

  private Mnist() {}
}
