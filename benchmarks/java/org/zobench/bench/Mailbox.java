package org.zobench.bench;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A private folder through which forks get their job and hand back what JMH cannot carry. */
record Mailbox(Path folder) {
  private static final String JOB = "job";

  /** What one fork hands back. The stored bytes are 0 for a problem that has no matrix. */
  record Reply(Recording recording, long storedBytes) implements Serializable {}

  static Mailbox open(Job job) throws IOException {
    Mailbox mailbox = new Mailbox(Files.createTempDirectory("zobench"));
    write(mailbox.folder.resolve(JOB), job);
    return mailbox;
  }

  Job job() throws IOException {
    return read(folder.resolve(JOB), Job.class);
  }

  void send(int index, int round, Reply reply) throws IOException {
    write(folder.resolve(index + "-" + round), reply);
  }

  Reply reply(int index, int round) throws IOException {
    return read(folder.resolve(index + "-" + round), Reply.class);
  }

  void discard() {
    FileUtils.deleteQuietly(folder.toFile());
  }

  private static void write(Path file, Serializable value) throws IOException {
    try (var out = new ObjectOutputStream(Files.newOutputStream(file))) {
      out.writeObject(value);
    }
  }

  private static <T> T read(Path file, Class<T> type) throws IOException {
    try (var in = new ObjectInputStream(Files.newInputStream(file))) {
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
