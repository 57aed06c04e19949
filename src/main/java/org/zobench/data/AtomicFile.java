package org.zobench.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
final class AtomicFile {
  private AtomicFile() {}

  static void write(Path target, byte[] content) {
    // Not createTempFile, whose owner-only permissions the target would inherit.
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit();
    try {
      try {
        Files.write(partial, content);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new InputException(target + ": cannot be written: " + InputFile.cause(e), e);
    }
  }
}
