package org.zobench.report;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A word or a method's name that a report explains where it first appears.
 *
 * @param meaning one or two sentences
 */
public record Term(String name, String meaning) {

  /** Looks for the whole name or its plural, so that "zo" is not found in "zo-sgd". */
  public boolean appearsIn(String text) {
    // Most terms are absent, which a plain search finds far sooner than the pattern does.
    if (!text.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))) {
      return false;
    }
    String word = "(?<![\\w-])" + Pattern.quote(name) + "s?(?![\\w-])";
    return Pattern.compile(word, Pattern.CASE_INSENSITIVE).matcher(text).find();
  }
}
