package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** What a command printed, and its exit status. */
record Console(int status, String out, String err) {
  /** Runs the words of a line, followed by arguments that may hold spaces. */
  static Console run(String line, Object... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args =
        Stream.concat(Stream.of(line.split(" ")), Stream.of(more).map(String::valueOf))
            .toArray(String[]::new);
    int status =
        Main.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err)).execute(args);
    return new Console(status, out.toString(), err.toString());
  }

  JsonNode json() throws IOException {
    assertEquals(0, status, err);
    return Json.read(out);
  }
}
