package org.zobench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.concurrent.CancellationException;
import org.zobench.data.InputException;
import org.zobench.experiment.Failure;
import org.zobench.report.PlainText;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command, and turns whatever goes wrong into a short message and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new MainCommand())
        .setCommandName(Session.PROGRAM)
        // A file's name may begin with @.
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .setParameterExceptionHandler(Main::badUsage)
        .setExecutionStrategy(Main::execute)
        .setExecutionExceptionHandler((thrown, line, parsed) -> failure(thrown, line.getErr()));
  }

  private static int execute(CommandLine.ParseResult parsed) {
    try {
      return new CommandLine.RunLast().execute(parsed);
    } catch (OutOfMemoryError tooLarge) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      String advice = "; give it more, as in JAVA_OPTS=-Xmx" + 2 * megabytes + "m";
      return failure(
          new InputException("this needs more than Java's heap of " + megabytes + " MB" + advice),
          parsed.commandSpec().commandLine().getErr());
    }
  }

  private static int badUsage(ParameterException bad, String[] args) {
    CommandLine line = bad.getCommandLine();
    line.getErr().println("zobench: " + PlainText.line(String.valueOf(bad.getMessage())));
    if (!UnmatchedArgumentException.printSuggestions(bad, line.getErr())) {
      line.getErr().println("See " + line.getCommandSpec().qualifiedName() + " --help");
    }
    return ExitCode.USAGE;
  }

  private static int failure(Exception thrown, PrintWriter err) {
    if (thrown instanceof InputException || thrown instanceof Failure) {
      err.println("zobench: " + PlainText.line(String.valueOf(thrown.getMessage())));
    } else if (!(thrown instanceof CancellationException)) {
      thrown.printStackTrace(err);
    }
    return thrown instanceof InputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }
}
