package org.zobench.report;

/** A piece of a section's body. */
sealed interface Block permits Block.Paragraph, Block.Link, Table, Figure {
  record Paragraph(String text) implements Block {}

  record Link(String label, String file) implements Block {}
}
