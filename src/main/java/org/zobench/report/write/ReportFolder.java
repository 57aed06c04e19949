package org.zobench.report.write;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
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
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.data.file.AtomicFile;
import org.zobench.report.FileNames;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.chart.Figure;
import org.zobench.support.Failure;
import org.zobench.support.IoCause;
import org.zobench.support.WriteGuard;

/**
 * Where a run's report goes. Claim it before the work starts, then write as often as there is more
 * to say. Nothing is on disk until the first write, and only files that an earlier report of the
 * same kind listed in its results.json are ever replaced or deleted.
 */
public final class ReportFolder {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);
  private static final String STAGING_PREFIX = ".zobench-";

  private final IdentityHashMap<Figure, List<Section.Attachment>> drawings =
      new IdentityHashMap<>();
  private final String kind;
  private Path folder;
  private boolean mustBeNew;

  /** What the folder held at the claim, or after the last write. */
  private Optional<StoredReport> lastSeen;

  private ReportFolder(Path folder, String kind, boolean mustBeNew) {
    this.folder = folder;
    this.kind = kind;
    this.mustBeNew = mustBeNew;
    this.lastSeen = mustBeNew ? Optional.empty() : StoredReport.in(folder);
  }

  /**
   * Claims {@code out}, or if that is null a new folder under reports/, named for the time and the
   * kind of report.
   *
   * @throws InputException if the folder cannot be written, or holds a report of another kind, or a
   *     user's file is in the way
   */
  public static ReportFolder claim(@Nullable Path out, String kind) {
    if (out == null) {
      return fresh(Path.of("reports"), kind);
    }
    requireWritable(out);
    ReportFolder claimed = new ReportFolder(out, kind, false);
    Optional<String> obstacle =
        claimed.obstacle(List.of(FileNames.PAGE, FileNames.MARKDOWN, FileNames.RESULTS));
    if (obstacle.isPresent()) {
      throw new InputException(obstacle.get() + " Move it, or give another --out.");
    }
    return claimed;
  }

  static ReportFolder fresh(Path parent, String kind) {
    requireWritable(parent);
    String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    return new ReportFolder(parent.resolve(stamp + "-" + FileNames.safe(kind)), kind, true);
  }

  /** Returns the report that the next write replaces. */
  public synchronized Optional<StoredReport> stored() {
    return lastSeen;
  }

  /**
   * Replaces the folder's report with this one, and returns the path of its index.html.
   *
   * @throws CancellationException if the JVM is already shutting down; nothing is written
   */
  public synchronized Path write(Report report) {
    Map<String, byte[]> files = ReportFiles.of(report, kind, drawings);
    try {
      WriteGuard.run(() -> store(files));
    } catch (IOException e) {
      throw new Failure("cannot write the report in " + folder + ": " + IoCause.of(e), e);
    }
    return folder.resolve(FileNames.PAGE);
  }

  private void store(Map<String, byte[]> files) throws IOException {
    create();
    Optional<StoredReport> found = StoredReport.in(folder);
    boolean isFromAnotherRun = found.isPresent() && !found.equals(lastSeen);
    lastSeen = isFromAnotherRun ? lastSeen : found;
    Optional<String> obstacle =
        isFromAnotherRun
            ? Optional.of("Another command has written a report in " + folder + " meanwhile.")
            : obstacle(files.keySet());
    if (obstacle.isEmpty()) {
      replace(ownFiles(), files);
      lastSeen = StoredReport.in(folder);
      return;
    }
    // The claim could not foresee this. Keep both what is there and the run's results.
    ReportFolder fallback = fresh(folder, kind);
    fallback.store(files);
    throw new InputException(
        obstacle.get() + " This report is in " + fallback.folder + " instead.");
  }

  private void create() throws IOException {
    Files.createDirectories(mustBeNew ? folder.resolveSibling("") : folder);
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
  private void replace(Set<String> earlier, Map<String, byte[]> files) throws IOException {
    Path staging = Files.createTempDirectory(folder, STAGING_PREFIX);
    try {
      for (String subfolder : FileNames.FOLDERS) {
        Files.createDirectory(staging.resolve(subfolder));
      }
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(staging.resolve(file.getKey()), file.getValue());
      }
      for (String subfolder : FileNames.FOLDERS) {
        if (files.keySet().stream().anyMatch(name -> name.startsWith(subfolder))) {
          Files.createDirectories(folder.resolve(subfolder));
        }
      }
      Set<String> stale = new HashSet<>(earlier);
      stale.removeAll(files.keySet());
      for (String name : stale) {
        Files.deleteIfExists(folder.resolve(name));
      }
      for (String name : files.keySet()) {
        AtomicFile.move(staging.resolve(name), folder.resolve(name));
      }
    } finally {
      PathUtils.deleteDirectory(staging);
    }
  }

  private Set<String> ownFiles() {
    return lastSeen.map(StoredReport::files).orElse(Set.of());
  }

  /** Returns a sentence on why files of these names must not be written, if there is a reason. */
  private Optional<String> obstacle(Collection<String> names) {
    return lastSeen.flatMap(this::incompatibleReport).or(() -> foreignFile(names));
  }

  private Optional<String> incompatibleReport(StoredReport stored) {
    if (stored.hasNewerFormat()) {
      return Optional.of(folder + " holds a report of a newer zobench.");
    }
    return stored.kind().equals(kind)
        ? Optional.empty()
        : Optional.of(
            Format.text(
                "%s holds a report of the kind '%s', which one of the kind '%s' does not replace.",
                folder, stored.kind(), kind));
  }

  private Optional<String> foreignFile(Collection<String> names) {
    Set<String> ours = ownFiles();
    Stream<Path> foreign = names.stream().filter(name -> !ours.contains(name)).map(folder::resolve);
    Stream<Path> notAFolder =
        FileNames.FOLDERS.stream().map(folder::resolve).filter(path -> !Files.isDirectory(path));
    return Stream.concat(foreign, notAFolder)
        .filter(ReportFolder::exists)
        .findFirst()
        .map(file -> file + " is not part of a zobench report, so it will not be overwritten.");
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
      throw new InputException(
          problem + " is not writable (" + IoCause.of(e) + "). Give another --out.", e);
    }
  }

  private static boolean exists(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }
}
