package org.zobench.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * The loops that this JVM runs, chosen once.
 *
 * @param name {@code vector} or {@code scalar}
 * @param vectorBits the width of a vector, or 64 for scalars
 * @param reason why this backend was chosen, and how to get a faster one if there is one
 */
public record Backend(String name, int vectorBits, String reason) {
  private static final Backend ACTIVE = choose();

  public static Backend active() {
    return ACTIVE;
  }

  public boolean isVector() {
    return name.equals("vector");
  }

  private static Backend choose() {
    if ("scalar".equals(System.getProperty("zobench.backend"))) {
      return scalar("asked for by -Dzobench.backend=scalar");
    }
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      // A program that embeds zobench has no report in which to read the reason.
      Backend backend =
          scalar("start Java with --add-modules jdk.incubator.vector for the fast one");
      System.err.println("zobench: using the scalar backend; " + backend.reason());
      return backend;
    }
    if (!runsC2()) {
      return scalar("vector code is fast only under HotSpot's C2 compiler");
    }
    if (!option("UseFMA", "false").equals("true")) {
      return scalar("vector code would be slow without fused multiply-add in hardware");
    }
    if (!Lanes.areWideEnough()) {
      return scalar("this JVM has no vectors of 128 bits");
    }
    return new Backend("vector", Lanes.COUNT * Double.SIZE, "C2 with fused multiply-add");
  }

  private static Backend scalar(String reason) {
    return new Backend("scalar", Double.SIZE, reason);
  }

  private static boolean runsC2() {
    return option("UseCompiler", "false").equals("true")
        && option("TieredStopAtLevel", "0").equals("4")
        && option("UseJVMCICompiler", "false").equals("false");
  }

  private static String option(String name, String ifAbsent) {
    try {
      var hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return hotSpot == null ? ifAbsent : hotSpot.getVMOption(name).getValue();
    } catch (IllegalArgumentException noSuchOption) {
      return ifAbsent;
    }
  }
}
