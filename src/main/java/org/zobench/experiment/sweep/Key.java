package org.zobench.experiment.sweep;

import java.nio.charset.StandardCharsets;

/** All that fixes the numbers of an entry. The components are keys of the entry's JSON. */
record Key(
    String kind,
    String engine,
    String plugins,
    String data,
    String problem,
    String method,
    String settings,
    long budget) {
  String fileName() {
    String checksum = Fingerprint.of(Entry.toJson(this).getBytes(StandardCharsets.UTF_8));
    return kind + "-" + checksum.substring(0, 32) + ".txt";
  }
}
