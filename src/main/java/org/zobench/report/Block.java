package org.zobench.report;

/** A piece of a section's body. */
public interface Block {
  record Paragraph(String text) implements Block {}

  record Link(String label, String file) implements Block {}

  /**
   * The evidence of a section as an earlier report's pages had it.
   *
   * @param text what a reader sees of it, without markup
   */
  record Rendered(String html, String markdown, String text) implements Block {}
}
