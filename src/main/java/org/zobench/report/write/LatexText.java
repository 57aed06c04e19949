package org.zobench.report.write;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.zobench.report.Format;
import org.zobench.report.PlainText;

/**
 * Turns any text into ASCII that pdflatex prints as that text, with no package or font encoding.
 */
final class LatexText {
  private static final Pattern MINUS = Pattern.compile("(?<![^\\s(\\[])-(?=\\d)");

  /** Raised digits, or the first of a ligature, or any other character. */
  private static final Pattern TOKEN =
      Pattern.compile("(?<raised>[⁻⁰¹²³⁴-⁹]+)|(?<doubled>([-',])(?=\\3))|.");

  private static final Map<Integer, String> COMMANDS = commands();
  private static final String ACCENTS =
      "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327";
  private static final String ACCENT_COMMANDS = "`'^~=u.\"rHvc";

  private LatexText() {}

  static String escape(String text) {
    return TOKEN
        .matcher(normalized(text))
        .replaceAll(token -> Matcher.quoteReplacement(latex(token)));
  }

  private static String latex(MatchResult token) {
    String text = token.group();
    if (token.group("raised") != null) {
      return "\\textsuperscript{" + escape(Normalizer.normalize(text, Normalizer.Form.NFKC)) + "}";
    }
    return token.group("doubled") != null ? text + "{}" : character(text.codePointAt(0));
  }

  /** The text on one line, with a code such as [U+4E2D] for each character that LaTeX lacks. */
  static String printable(String text) {
    return normalized(text)
        .codePoints()
        .mapToObj(c -> {
          String character = Character.toString(c);
          return escape(character).contains("U+") ? code(c) : character;
        })
        .collect(Collectors.joining());
  }

  private static String normalized(String text) {
    return MINUS
        .matcher(Normalizer.normalize(PlainText.line(text), Normalizer.Form.NFC))
        .replaceAll("−");
  }

  private static String character(int c) {
    if (COMMANDS.containsKey(c) || c < 128) {
      return COMMANDS.getOrDefault(c, Character.toString(c));
    }
    String parts = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
    int accent =
        parts.length() == 2 && parts.charAt(0) < 128 ? ACCENTS.indexOf(parts.charAt(1)) : -1;
    return accent < 0
        ? escape(code(c))
        : "\\" + ACCENT_COMMANDS.charAt(accent) + "{" + parts.charAt(0) + "}";
  }

  private static String code(int c) {
    return Format.text("[U+%04X]", c);
  }

  private static Map<Integer, String> commands() {
    Map<Integer, String> commands = new HashMap<>();
    "{}$&#_%".chars().forEach(c -> commands.put(c, "\\" + (char) c));
    // At the start of a row, the line break before it would take these as its argument.
    "[*".chars().forEach(c -> commands.put(c, "{" + (char) c + "}"));
    put(
        commands,
        "\\%s{}",
        "\\^~<>|`",
        "textbackslash textasciicircum textasciitilde textless textgreater textbar `");
    put(
        commands,
        "\\%s{}",
        "ßæÆœŒøØłŁı–—…‘’“”",
        "ss ae AE oe OE o O l L i textendash textemdash dots textquoteleft textquoteright textquotedblleft textquotedblright");
    put(
        commands,
        "$\\%s$",
        "±×·≤≥≠≈∇√∞→‖∂∈",
        "pm times cdot leq geq neq approx nabla surd infty to | partial in");
    put(
        commands,
        "$\\%s$",
        "αβγδεζηθικλμµνξπρστυφχψω",
        "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu mu nu xi pi rho sigma tau upsilon varphi chi psi omega");
    put(commands, "$\\%s$", "ΓΔΘΛΞΠΣΦΨΩ", "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega");
    // The default text font has no straight double quote, but the typewriter font has.
    put(commands, "%s", "\"−°\u00A0", "\\texttt{\\char34} $-$ $^\\circ$ ~");
    return Map.copyOf(commands);
  }

  private static void put(
      Map<Integer, String> commands, String form, String characters, String names) {
    String[] each = names.split(" ", -1);
    for (int i = 0; i < each.length; i++) {
      commands.put((int) characters.charAt(i), Format.text(form, each[i]));
    }
  }
}
