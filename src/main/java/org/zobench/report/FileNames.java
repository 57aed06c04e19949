package org.zobench.report;

import java.util.List;
import java.util.regex.Pattern;

/** Names that stay inside the report's folder and need no escaping in a link. */
public final class FileNames {
  public static final String PAGE = "index.html";
  public static final String MARKDOWN = "report.md";
  public static final String RESULTS = "results.json";
  public static final String FIGURES = "figures/";
  public static final String TABLES = "tables/";
  public static final List<String> FOLDERS = List.of(FIGURES, TABLES);

  private static final Pattern UNSAFE = Pattern.compile("^\\.+|[^\\w.-]+|^$");

  private FileNames() {}

  public static String safe(String name) {
    return UNSAFE.matcher(name).replaceAll("_");
  }

  /** Whether a report could have written a file at this relative path. */
  public static boolean isSafe(String path) {
    String name =
        FOLDERS.stream().anyMatch(path::startsWith) ? path.substring(path.indexOf('/') + 1) : path;
    return name.equals(safe(name));
  }
}
