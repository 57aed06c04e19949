package org.zobench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;

/**
 * Where a run's report goes. Claim it before the work starts, then write as often as there is more
 * to say. Nothing is on disk until the first write, and only files that an earlier report listed in
 * its results.json are ever replaced or deleted.
 */
public final class ReportFolder {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);
  private static final String STAGING_PREFIX = ".zobench-";

  private final IdentityHashMap<Figure, String> drawings = new IdentityHashMap<>();
  private Path folder;
  private boolean mustBeNew;

  private ReportFolder(Path folder, boolean mustBeNew) {
    this.folder = folder;
    this.mustBeNew = mustBeNew;
  }

  /**
   * Claims {@code out}, or if that is null a new folder under reports/, named for the time and the
   * command.
   *
   * @throws InputException if the folder cannot be written, or a user's file is in the way
   */
  public static ReportFolder claim(@Nullable Path out, String commandName) {
    if (out == null) {
      return fresh(Path.of("reports"), commandName);
    }
    requireWritable(out);
    List<String> always = List.of(FileNames.PAGE, FileNames.MARKDOWN, FileNames.RESULTS);
    Optional<Path> obstacle = obstacle(out, always, ResultsFile.listedIn(out));
    if (obstacle.isPresent()) {
      throw new InputException(inTheWay(obstacle.get()) + " Move it, or give another --out.");
    }
    return new ReportFolder(out, false);
  }

  static ReportFolder fresh(Path parent, String commandName) {
    requireWritable(parent);
    String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    return new ReportFolder(parent.resolve(stamp + "-" + FileNames.safe(commandName)), true);
  }

  /**
   * Replaces the folder's report with this one, and returns the path of its index.html.
   *
   * @throws CancellationException if the JVM is already shutting down; nothing is written
   */
  public synchronized Path write(Report report) {
    Map<String, String> files = ReportFiles.of(report, drawings);
    // A shutdown waits for this hook, and so for the whole report to be in place.
    CompletableFuture<Boolean> finished = new CompletableFuture<>();
    Thread hook = new Thread(finished::join);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      throw new CancellationException("Interrupted before the report was written");
    }
    try {
      store(files);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the report in " + folder + ": " + e, e);
    } finally {
      finished.complete(true);
      removeHook(hook);
    }
    return folder.resolve(FileNames.PAGE);
  }

  private static void removeHook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook has started, and is now free to end.
    }
  }

  private void store(Map<String, String> files) throws IOException {
    create();
    Set<String> earlier = ResultsFile.listedIn(folder);
    Optional<Path> obstacle = obstacle(folder, files.keySet(), earlier);
    if (obstacle.isEmpty()) {
      replace(earlier, files);
      return;
    }
    // These names were not known at the claim. Keep both the user's file and the run's results.
    ReportFolder refuge = fresh(folder, "report");
    refuge.store(files);
    throw new InputException(
        inTheWay(obstacle.get()) + " The report is in " + refuge.folder + " instead.");
  }

  private void create() throws IOException {
    createFolders(mustBeNew ? folder.resolveSibling("") : folder);
    String name = String.valueOf(folder.getFileName());
    for (int attempt = 2; mustBeNew; attempt++) {
      try {
        Files.createDirectory(folder);
        mustBeNew = false;
      } catch (FileAlreadyExistsException taken) {
        folder = folder.resolveSibling(name + "-" + attempt);
      }
    }
  }

  /** Writes everything aside first, so that a full disk leaves the earlier report whole. */
  private void replace(Set<String> earlier, Map<String, String> files) throws IOException {
    Path staging = Files.createTempDirectory(folder, STAGING_PREFIX);
    try {
      Files.createDirectory(staging.resolve(FileNames.FIGURES));
      for (Map.Entry<String, String> file : files.entrySet()) {
        Files.write(staging.resolve(file.getKey()), file.getValue().getBytes(UTF_8));
      }
      Path figures = folder.resolve(FileNames.FIGURES);
      if (files.keySet().stream().anyMatch(name -> name.startsWith(FileNames.FIGURES))) {
        createFolders(figures);
      }
      Set<String> stale = new HashSet<>(earlier);
      stale.removeAll(files.keySet());
      for (String name : stale) {
        Files.deleteIfExists(folder.resolve(name));
      }
      for (String name : files.keySet()) {
        Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      PathUtils.deleteDirectory(staging);
    }
  }

  private static void createFolders(Path path) throws IOException {
    // On early builds of JDK 17, createDirectories refuses a symbolic link to a folder.
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
  }

  private static Optional<Path> obstacle(Path folder, Collection<String> names, Set<String> ours) {
    Stream<Path> foreign = names.stream().filter(name -> !ours.contains(name)).map(folder::resolve);
    Stream<Path> notAFolder =
        Stream.of(folder.resolve(FileNames.FIGURES)).filter(path -> !Files.isDirectory(path));
    return Stream.concat(foreign, notAFolder).filter(ReportFolder::exists).findFirst();
  }

  private static String inTheWay(Path file) {
    return file + " is not part of a zobench report, so it will not be overwritten.";
  }

  /** Tries a write in the nearest folder that exists, since permissions alone can mislead. */
  private static void requireWritable(Path folder) {
    Path existing = folder.toAbsolutePath();
    while (!exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    String problem = "Cannot write a report in " + folder + ": " + existing;
    if (!Files.isDirectory(existing)) {
      throw new InputException(problem + " is not a folder. Give another --out.");
    }
    try {
      Files.delete(Files.createTempDirectory(existing, STAGING_PREFIX));
    } catch (IOException e) {
      throw new InputException(problem + " is not writable. Give another --out.", e);
    }
  }

  private static boolean exists(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }
}
