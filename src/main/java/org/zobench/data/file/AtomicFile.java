package org.zobench.data.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.zobench.data.InputException;
import org.zobench.support.IoCause;
import org.zobench.support.WriteGuard;

/** Writes a file whole or not at all. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes a temporary file beside {@code target}, then renames it. */
  public static void replace(Path target, byte[] content) throws IOException {
    // Not createTempFile, whose owner-only permissions the target would inherit.
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".part");
    WriteGuard.run(() -> {
      try {
        Files.write(partial, content, CREATE_NEW, WRITE, SYNC);
        move(partial, target);
      } finally {
        Files.deleteIfExists(partial);
      }
    });
  }

  /** Renames a finished file to {@code target}. A file that it replaces keeps its mode. */
  public static void move(Path finished, Path target) throws IOException {
    // The view is null on Windows, which has no modes.
    PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    if (view != null && Files.isRegularFile(target)) {
      Files.setPosixFilePermissions(finished, view.readAttributes().permissions());
    }
    Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Like {@link #replace}, but makes the folder, follows a link, and reports failure as bad input.
   */
  public static void write(Path target, byte[] content) {
    try {
      Path folder = target.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      replace(Files.exists(target) ? target.toRealPath() : target, content);
    } catch (IOException e) {
      throw new InputException(target + ": cannot be written: " + IoCause.of(e), e);
    }
  }
}
