package org.zobench.support.process;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's command, which bash runs in the current folder.
 *
 * @param timeLimit how long the program may keep zobench waiting at a time
 */
public record ShellCommand(String text, Duration timeLimit) {
  public static final int USUAL_SECONDS = 60;

  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|([^\\s\"'=;&|<>]+)");

  /**
   * Returns the text with absolute paths cut to their last name: a shared report must not reveal
   * its owner's folders.
   */
  public String withoutFolders() {
    return WORD.matcher(text)
        .replaceAll(
            word -> Matcher.quoteReplacement(word.group().replaceFirst("^([\"']?)[/~].*/", "$1")));
  }

  /** Returns the files that the command names, such as its script. */
  public List<Path> namedFiles() {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().replaceAll("^[\"']|[\"']$", ""))
        .map(word ->
            new File(
                word.replaceFirst(
                    "^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")))))
        .filter(File::isFile)
        .map(File::toPath)
        .toList();
  }
}
