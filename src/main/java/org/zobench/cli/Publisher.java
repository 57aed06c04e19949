package org.zobench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.report.Report;
import org.zobench.report.ReportFolder;
import org.zobench.report.Section;
import org.zobench.study.Arguments;
import org.zobench.study.Provenance;

/** Takes a command's sections to the terminal and to its report folder. */
final class Publisher {
  private final Session session;
  private final ReportFolder folder;
  private final List<Section> sections = new ArrayList<>();
  private @Nullable Path page;

  /** Claims the folder at once, so that one that cannot be written fails before the work. */
  Publisher(Session session, String commandName) {
    this.session = session;
    this.folder = ReportFolder.claim(session.options.out, commandName);
  }

  /** Prints a finished section, and keeps it for the report. */
  Section add(Section section) {
    keep(section);
    if (!session.options.json) {
      session.print(section.toText() + "\n");
    }
    return section;
  }

  void keep(Section section) {
    sections.add(section);
  }

  /** Writes the report on the session's problem, with the sections so far. It can be repeated. */
  void write(String title, String answer, Arguments arguments) {
    write(session.provenance(), title, answer, arguments);
  }

  /** Writes a report that is about something other than the session's one problem. */
  void write(Provenance provenance, String title, String answer, Arguments arguments) {
    Report report = provenance.newReport(title, session.commandLine(arguments)).answer(answer);
    sections.forEach(report::add);
    page = folder.write(report);
  }

  /** Tells the user where the report is, or with --json prints its results.json. */
  void finish() {
    if (page == null) {
      return;
    }
    if (!session.options.json) {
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
