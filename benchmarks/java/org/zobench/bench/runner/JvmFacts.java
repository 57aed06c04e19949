package org.zobench.bench.runner;

import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.regex.Pattern;
import org.zobench.kernel.Backend;
import org.zobench.kernel.vector.Subnormals;

/**
 * What a JVM says of itself. The names are keys of results.json.
 *
 * @param fastSubnormals whether the kernels multiply subnormal numbers
 * @param options its options, with nothing private in them
 */
public record JvmFacts(
    String jdk,
    String backend,
    int vectorBits,
    String backendReason,
    boolean fastSubnormals,
    List<String> options)
    implements Serializable {
  /** Those that say nothing about speed, or that another fact states. */
  private static final Pattern UNINTERESTING =
      Pattern.compile(
          "-Dzobench\\.(bench\\..*|program|terminal|subnormals)=.*|-XX:(CompileCommandFile|SharedArchiveFile)=.*|-XX:CompileCommand=quiet|-Xlog:cds.*|-DcompilerBlackholes.*|-XX:\\+UnlockExperimentalVMOptions|--add-modules=jdk.incubator.vector");

  private static final Pattern FOREIGN_PROPERTY =
      Pattern.compile("^(-D(?!zobench\\.|jdk\\.incubator\\.)[^=]*)=.*", Pattern.DOTALL);
  private static final Pattern FOLDERS = Pattern.compile("(?<=[=:,])(?:[A-Za-z]:)?[^=:,]*[/\\\\]");

  public static JvmFacts current() {
    Backend backend = Backend.active();
    return new JvmFacts(
        System.getProperty("java.vm.name") + " " + Runtime.version(),
        backend.name(),
        backend.vectorBits(),
        backend.reason(),
        Subnormals.ARE_FAST,
        shareable(ManagementFactory.getRuntimeMXBean().getInputArguments()).stream()
            .filter(UNINTERESTING.asMatchPredicate().negate())
            .distinct()
            .toList());
  }

  /** Leaves out folders, and the values of other programs' properties, which can be passwords. */
  static List<String> shareable(List<String> options) {
    return options.stream()
        .map(option -> FOREIGN_PROPERTY.matcher(option).replaceFirst("$1"))
        .map(option -> FOLDERS.matcher(option).replaceAll(""))
        .toList();
  }
}
