package org.zobench.support.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.zobench.support.Excerpts;

/**
 * One running copy of a {@link Program}, with its pipes. Nothing that it starts outlives this JVM.
 */
public final class ChildProcess {
  /** How long a program gets to end by itself once its input is closed. */
  private static final long GRACE_MILLIS = 1000;

  private static final long SPIN_NANOS = 200_000;
  private static final long WATCH_MILLIS = 100;
  private static final long HINT_NANOS = Duration.ofSeconds(5).toNanos();
  private static final int LONGEST_LINE = 1 << 16;
  private static final Set<ChildProcess> RUNNING = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              RUNNING.forEach(ChildProcess::closeInput);
              RUNNING.forEach(ChildProcess::stop);
            }));
  }

  /** Some reading and writing. */
  public interface Exchange<T> {
    T with(ChildProcess child) throws IOException;
  }

  private final Program program;
  private final Process process;
  private final DataInputStream output;
  private volatile boolean isWaiting;
  private volatile long waitingSince;
  private volatile boolean isOverdue;

  ChildProcess(Program program, Map<String, String> environment) {
    this.program = program;
    try {
      String supervisor =
          IOUtils.resourceToString("/org/zobench/support/process/supervise.sh", UTF_8);
      ProcessBuilder builder =
          new ProcessBuilder("bash", "-c", supervisor, "zobench", program.command().text())
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      // Python would otherwise hold its answers back when it writes to a pipe.
      builder.environment().put("PYTHONUNBUFFERED", "1");
      builder.environment().putAll(environment);
      process = builder.start();
    } catch (IOException e) {
      throw program.fault("cannot be started: " + e.getMessage());
    }
    output = new DataInputStream(process.getInputStream());
    RUNNING.add(this);
    inBackground(this::watchTheClock);
  }

  /**
   * Does an exchange within the time limit. If that fails, it ends the process and throws the cause
   * in words.
   */
  public <T> T exchange(Exchange<T> exchange) {
    return exchange(exchange, "");
  }

  /** Does the same, and adds some advice to the cause if the program ends or stays silent. */
  public <T> T exchange(Exchange<T> exchange, String advice) {
    waitingSince = System.nanoTime();
    isWaiting = true;
    try {
      T answer = exchange.with(this);
      if (isOverdue) {
        throw fault(
            "answered only when its input was closed, after "
                + limit()
                + ". Have it read one line at a time and flush each answer; if it is just slow, raise --call-timeout");
      }
      return answer;
    } catch (IOException closed) {
      throw fault(
          (isOverdue
                  ? "gave no answer within "
                      + limit()
                      + ". It hangs or does not flush its output; if it is just slow, raise --call-timeout"
                  : howItEnded())
              + advice);
    } finally {
      isWaiting = false;
    }
  }

  public void write(byte[] bytes) throws IOException {
    process.getOutputStream().write(bytes);
    process.getOutputStream().flush();
  }

  /** Returns the next line, without white space at its ends. */
  public String readLine() throws IOException {
    spinForOutput();
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = output.readUnsignedByte(); next != '\n'; next = output.read()) {
      if (next < 0) {
        break;
      }
      if (line.size() == LONGEST_LINE) {
        throw fault(
            "printed an endless line, which begins " + Excerpts.quote(line.toString(UTF_8)));
      }
      line.write(next);
    }
    return line.toString(UTF_8).strip();
  }

  public byte[] readBytes(int count) throws IOException {
    byte[] bytes = new byte[count];
    output.readFully(bytes);
    return bytes;
  }

  /** Says whether the program has printed something that has not been read. */
  public boolean hasOutput() throws IOException {
    return output.available() > 0;
  }

  /**
   * Ends the process, and returns what to throw. The words complete a sentence about the program.
   */
  public RuntimeException fault(String what) {
    kill();
    return program.fault(what);
  }

  /** Closes the program's input, and ends it unless it soon ends by itself. */
  public void stop() {
    closeInput();
    awaitExit();
    kill();
  }

  /** Waking a sleeping core can take longer than a quick program needs to answer. */
  @SuppressWarnings("ThreadPriorityCheck") // The program may need this very core.
  private void spinForOutput() throws IOException {
    long begun = System.nanoTime();
    while (!hasOutput() && System.nanoTime() - begun < SPIN_NANOS) {
      Thread.yield();
    }
  }

  private void kill() {
    // Process.destroy would wait for a write that is blocked.
    process.toHandle().destroy();
    awaitExit();
    RUNNING.remove(this);
  }

  private String howItEnded() {
    if (!awaitExit()) {
      return "closed its input or its output before it answered";
    }
    int status = process.exitValue();
    return switch (status) {
      case 0 -> "ended before it answered. It must go on answering until its input ends";
      case 126 -> "cannot be executed";
      case 127 -> "was not found";
      default ->
          status > 128
              ? "was killed by signal " + (status - 128)
              : "died with exit status " + status;
    };
  }

  private String limit() {
    return BigDecimal.valueOf(program.command().timeLimit().toMillis(), 3)
            .stripTrailingZeros()
            .toPlainString()
        + " s";
  }

  /** Closing the input first tells a program that holds its answer back from one that hangs. */
  private void watchTheClock() {
    while (!awaitExit(WATCH_MILLIS)) {
      long waited = isWaiting ? System.nanoTime() - waitingSince : 0;
      if (waited > program.command().timeLimit().toNanos()) {
        isOverdue = true;
        stop();
      } else if (waited > HINT_NANOS) {
        program.hintOnce("has not answered yet. Does it flush its output? It has " + limit() + ".");
      }
    }
  }

  /**
   * This can block behind a write that the program does not read, so it has a thread of its own.
   */
  private void closeInput() {
    inBackground(() -> IOUtils.closeQuietly(process.getOutputStream()));
  }

  private boolean awaitExit() {
    return awaitExit(GRACE_MILLIS);
  }

  private boolean awaitExit(long millis) {
    try {
      return process.waitFor(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "zobench-child");
    thread.setDaemon(true);
    thread.start();
  }
}
