package org.zobench.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.method.Method;
import org.zobench.report.Arguments;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.runs.MethodTerms;
import org.zobench.report.write.ReportFolder;
import org.zobench.report.write.StoredReport;
import org.zobench.support.WriteGuard;

/** Takes a command's sections to the terminal and to its report folder. */
public final class Publisher {
  private final Session session;
  private final ReportFolder folder;
  private final List<Section> sections = new ArrayList<>();
  private @Nullable Path page;

  /** Claims the folder at once, so that one that cannot be used fails before the work. */
  public Publisher(Session session, String kind) {
    this.session = session;
    this.folder = ReportFolder.claim(session.options.out(), kind);
  }

  /** Returns the report that the next write replaces. */
  public Optional<StoredReport> stored() {
    return folder.stored();
  }

  /** Prints a finished section, and keeps it for the report. */
  public Section add(Section section) {
    keep(section);
    print(section);
    return section;
  }

  public void print(Section section) {
    if (!session.options.json()) {
      session.print(section.toText() + "\n");
    }
  }

  public void keep(Section section) {
    sections.add(section);
  }

  /** Starts a report on the session's problem. The answer says what was run. */
  public Report newReport(String title, String answer, Arguments arguments) {
    return newReport(session.provenance(), title, answer, arguments);
  }

  /** Starts a report that is about something other than the session's one problem. */
  public Report newReport(Provenance provenance, String title, String answer, Arguments arguments) {
    String command = session.commandLine(arguments, provenance.seed(), provenance.data() != null);
    List<Method> named =
        session.catalog.methods().stream()
            .filter(method -> command.contains(method.name()))
            .toList();
    return provenance.newReport(title, command).answer(answer).terms(MethodTerms.of(named));
  }

  /** Writes the report, with the sections that were kept. */
  public void write(Report report) {
    sections.forEach(report::add);
    write(report, false);
  }

  /** Also prints its opening, for a command whose tables have pushed the verdicts out of sight. */
  public void writeAndSummarize(Report report) {
    write(report);
    if (!session.options.json()) {
      session.print(report.openingText() + "\n");
    }
  }

  /** Writes what is finished. If the command ends before {@link #finish}, it names this report. */
  public void writeSoFar(Report report) {
    write(report, true);
  }

  private void write(Report report, boolean moreFollows) {
    // The guard covers the drawing of figures too, which can take seconds.
    WriteGuard.run(() -> {
      page = folder.write(report);
      session.unfinishedReport(moreFollows ? page : null);
    });
  }

  /** Tells the user where the report is, or with --json prints its results.json. */
  public void finish() {
    if (page == null) {
      return;
    }
    session.unfinishedReport(null);
    if (!session.options.json()) {
      session.print("Report: " + page + "\n");
      return;
    }
    session.progress.note("Report: " + page);
    try {
      session.print(Files.readString(page.resolveSibling("results.json")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
