package org.zobench.experiment.sweep.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.zobench.data.Fingerprint;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The text of a stored entry: a line with the format and a checksum, then a line of JSON. */
final class EntryText {
  private static final String FORMAT = "zobench-sweep 1 ";

  /** Format 1 is what these defaults write: a file's name is a checksum of its key's JSON. */
  private static final JsonMapper JSON = JsonMapper.builderWithJackson2Defaults().build();

  private record Body(EntryKey key, Object value) {}

  private final JsonNode tree;

  private EntryText(JsonNode tree) {
    this.tree = tree;
  }

  static byte[] encode(EntryKey key, Object value) {
    String body = JSON.<JsonNode>valueToTree(new Body(key, value)).toString() + "\n";
    return (header(body) + body).getBytes(StandardCharsets.UTF_8);
  }

  /** Returns the entry's value, or throws with the reason why it cannot be trusted. */
  static <T> T decode(byte[] bytes, EntryKey key, Class<T> type) throws IOException {
    EntryText entry = parse(bytes);
    entry.requireName(fileName(key));
    return entry.value(type);
  }

  /** Checks the format and the checksum. */
  static EntryText parse(byte[] bytes) throws IOException {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (!text.startsWith(FORMAT)) {
      throw new IOException("it is not in format 1");
    }
    String body = text.substring(text.indexOf('\n') + 1);
    if (!text.startsWith(header(body))) {
      throw new IOException("its checksum does not match");
    }
    return new EntryText(reading(() -> JSON.readTree(body)));
  }

  /** The name comes from the key as it was written, whatever components a key has today. */
  void requireName(String name) throws IOException {
    if (!fileName(tree.path("key")).equals(name)) {
      throw new IOException("it belongs under another name");
    }
  }

  EntryKey key() throws IOException {
    return reading(() -> JSON.treeToValue(tree.path("key"), EntryKey.class));
  }

  <T> T value(Class<T> type) throws IOException {
    return reading(() -> JSON.treeToValue(tree.path("value"), type));
  }

  /** JSON that does not fit is one more way in which a file can be damaged. */
  private static <T> T reading(Supplier<T> json) throws IOException {
    try {
      return json.get();
    } catch (JacksonException e) {
      throw new IOException(e.getOriginalMessage(), e);
    }
  }

  static String fileName(EntryKey key) {
    return fileName(JSON.<JsonNode>valueToTree(key));
  }

  private static String fileName(JsonNode key) {
    String checksum = Fingerprint.of(key.toString().getBytes(StandardCharsets.UTF_8));
    return key.path("kind").asString("") + "-" + checksum.substring(0, 32) + ".txt";
  }

  private static String header(String body) {
    return FORMAT + Fingerprint.of(body.getBytes(StandardCharsets.UTF_8)) + "\n";
  }
}
