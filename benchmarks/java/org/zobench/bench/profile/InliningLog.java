package org.zobench.bench.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/** Listens, through Flight Recorder, to the calls that C2 decides not to inline. */
final class InliningLog implements AutoCloseable {
  private static final int C2_LEVEL = 4;

  /** C2 gives these reasons for calls that hardly ever run, such as those that throw. */
  private static final Pattern COLD =
      Pattern.compile(
          "never executed|low call site frequency|call site not reached|executed < .*|.*exception.*|not reached.*");

  private final Recording recording = new Recording();

  /** Starts listening. What was compiled before is missed. */
  InliningLog() {
    recording.enable("jdk.Compilation").withoutThreshold();
    recording.enable("jdk.CompilerInlining");
    recording.start();
  }

  /** Returns the misses in the latest C2 compilation of each of some methods. */
  List<Compilation.Miss> missesIn(Set<String> methods) throws IOException {
    List<RecordedEvent> events = read();
    Map<String, Integer> latest = new HashMap<>();
    for (RecordedEvent event : events) {
      // The JDK spells this one field "succeded".
      if (event.hasField("compileLevel")
          && event.getInt("compileLevel") == C2_LEVEL
          && !event.getBoolean("isOsr")
          && event.getBoolean("succeded")) {
        latest.merge(nameOf(event.getValue("method")), event.getInt("compileId"), Math::max);
      }
    }
    latest.keySet().retainAll(methods);
    Set<Integer> ids = Set.copyOf(latest.values());
    return events.stream()
        .filter(event ->
            event.hasField("callee")
                && ids.contains(event.getInt("compileId"))
                && !event.getBoolean("succeeded"))
        .map(event ->
            new Compilation.Miss(
                nameOf(event.getValue("caller")),
                event.getString("callee.type").replace('/', '.')
                    + "."
                    + event.getString("callee.name"),
                event.getString("message")))
        .filter(miss -> !COLD.matcher(miss.reason()).matches())
        .distinct()
        .toList();
  }

  @Override
  public void close() {
    recording.close();
  }

  private List<RecordedEvent> read() throws IOException {
    Path file = Files.createTempFile("zobench", ".jfr");
    try {
      recording.dump(file);
      return RecordingFile.readAllEvents(file);
    } finally {
      Files.delete(file);
    }
  }

  private static String nameOf(RecordedMethod method) {
    return method.getType().getName() + "." + method.getName();
  }
}
