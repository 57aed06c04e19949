package org.zobench.experiment.sweep.store;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.util.FastMath;
import org.zobench.data.Fingerprint;
import org.zobench.kernel.Backend;

/**
 * Names the code that computes a run, and all about the machine that changes its rounding. The
 * Maven version would not do: it stays the same from one commit to the next.
 */
public final class Engine {
  /** Reports and commands are left out, so that a change to them keeps every stored run. */
  private static final Pattern COMPUTING_CLASS =
      Pattern.compile(
          "org/(zobench/(data|kernel|problem|oracle|method|experiment)|hipparchus)/.*\\.class");

  /** These locate the jars that hold such code. */
  private static final List<Class<?>> ONE_CLASS_PER_JAR =
      List.of(Engine.class, FastMath.class, CMAESOptimizer.class);

  /** Such as {@code vector256-jdk25-amd64-0123456789abcdef}. */
  public static final String NAME =
      String.join(
          "-",
          Backend.active().name() + Backend.active().vectorBits(),
          "jdk" + Runtime.version().feature(),
          System.getProperty("os.arch"),
          codeChecksum().substring(0, 16));

  private Engine() {}

  private static String codeChecksum() {
    Fingerprint print = new Fingerprint();
    for (Class<?> member : ONE_CLASS_PER_JAR) {
      URL home = member.getProtectionDomain().getCodeSource().getLocation();
      print.addFiles(Path.of(URI.create(home.toString())), COMPUTING_CLASS.asMatchPredicate());
    }
    return print.hex();
  }
}
