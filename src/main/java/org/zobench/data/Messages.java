package org.zobench.data;

import java.util.List;

/** Pieces of error messages, kept short whatever the input holds. */
final class Messages {
  private static final int LONGEST_LIST = 20;
  private static final int LONGEST_QUOTE = 40;

  private Messages() {}

  static String list(List<String> items) {
    return items.size() <= LONGEST_LIST
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, LONGEST_LIST)) + ", ... (" + items.size() + " in all)";
  }

  static String quote(String text) {
    String shown = text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
  }
}
