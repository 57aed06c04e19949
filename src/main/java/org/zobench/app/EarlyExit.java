package org.zobench.app;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.setup.Plugins;
import org.zobench.report.PlainText;
import org.zobench.support.WriteGuard;
import picocli.CommandLine.ExitCode;

/** Prints one line when the JVM ends before the command does: on Ctrl-C, or a plug-in's exit. */
public final class EarlyExit {
  private static final Thread HOOK = new Thread(EarlyExit::explain);

  private static volatile @Nullable Session session;

  private EarlyExit() {}

  public static void watch() {
    Runtime.getRuntime().addShutdownHook(HOOK);
  }

  /** Names the session whose progress bar to clear, and whose unfinished report to point to. */
  public static void follow(Session current) {
    session = current;
  }

  /** Exits with the command's status, unless an early exit is already deciding it. */
  public static void exit(int status) {
    if (!isUnderWay()) {
      Runtime.getRuntime().removeShutdownHook(HOOK);
      System.exit(status);
    }
  }

  public static boolean isUnderWay() {
    try {
      // Java has no other way to ask: a change to the hooks is refused during a shutdown.
      Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
      return false;
    } catch (IllegalStateException shuttingDown) {
      return true;
    }
  }

  private static void explain() {
    WriteGuard.close();
    Optional<StackTraceElement[]> caller =
        Thread.getAllStackTraces().values().stream().filter(EarlyExit::callsExit).findFirst();
    String line = caller.map(EarlyExit::blame).orElse("interrupted");
    Session current = session;
    if (current != null) {
      current.progress.close();
      line += current.unfinishedReport().map(page -> "; the report so far is " + page).orElse("");
    }
    System.err.println("zobench: " + PlainText.line(line));
    if (caller.isPresent()) {
      // Only halt can overrule the status that the plug-in chose, which may be 0.
      Runtime.getRuntime().halt(ExitCode.SOFTWARE);
    }
  }

  /** A signal ends the JVM without passing through {@link Runtime#exit}. */
  private static boolean callsExit(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .anyMatch(frame ->
            frame.getClassName().equals(Runtime.class.getName())
                && frame.getMethodName().equals("exit"));
  }

  private static String blame(StackTraceElement[] stack) {
    return "a plug-in called System.exit"
        + Plugins.placeIn(stack).map(place -> " at " + place).orElse("");
  }
}
