package org.zobench.experiment.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The text of a stored entry: a line with the format and a checksum, then a line of JSON. */
final class Entry {
  private static final String FORMAT = "zobench-sweep 1 ";
  private static final ObjectMapper JSON = new ObjectMapper();

  private record Body(Key key, Object value) {}

  private Entry() {}

  static byte[] encode(Key key, Object value) {
    String body = toJson(new Body(key, value)) + "\n";
    return (header(body) + body).getBytes(StandardCharsets.UTF_8);
  }

  /** Returns the entry's value, or throws with the reason why it cannot be trusted. */
  static <T> T decode(byte[] bytes, Key key, Class<T> type) throws IOException {
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (!text.startsWith(FORMAT)) {
      throw new IOException("it is not in format 1");
    }
    String body = text.substring(text.indexOf('\n') + 1);
    if (!text.startsWith(header(body))) {
      throw new IOException("its checksum does not match");
    }
    JsonNode tree = JSON.readTree(body);
    if (!key.equals(JSON.treeToValue(tree.path("key"), Key.class))) {
      throw new IOException("it belongs under another name");
    }
    return JSON.treeToValue(tree.path("value"), type);
  }

  static String toJson(Object value) {
    return JSON.valueToTree(value).toString();
  }

  private static String header(String body) {
    return FORMAT + Fingerprint.of(body.getBytes(StandardCharsets.UTF_8)) + "\n";
  }
}
