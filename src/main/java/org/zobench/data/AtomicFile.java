package org.zobench.data;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Leaves the wording of a failure to the caller. */
  public static void replace(Path target, byte[] content) throws IOException {
    // Not createTempFile, whose owner-only permissions the target would inherit.
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit();
    try {
      Files.write(partial, content, CREATE_NEW, WRITE, SYNC);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Writes through a link, as an ordinary write would. */
  static void write(Path target, byte[] content) {
    try {
      replace(Files.exists(target) ? target.toRealPath() : target, content);
    } catch (IOException e) {
      throw new InputException(target + ": cannot be written: " + InputFile.cause(e), e);
    }
  }
}
