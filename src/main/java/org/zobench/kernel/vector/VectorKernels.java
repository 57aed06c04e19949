package org.zobench.kernel.vector;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Matrix;
import org.zobench.kernel.Gaussians;
import org.zobench.kernel.Kernels;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.Layout;
import org.zobench.kernel.layout.RowLayout;

/**
 * The backend on the Vector API. This class names none of that API's types, so it loads without the
 * incubator module.
 */
public final class VectorKernels implements Kernels {
  @Override
  public String name() {
    return "vector";
  }

  @Override
  public Support checkSupport() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return Support.unusableWithWarning(
          "start Java with --add-modules jdk.incubator.vector for the fast one");
    }
    if (!runsC2()) {
      return Support.unusable("vector code is fast only under HotSpot's C2 compiler");
    }
    if (!option("UseFMA", "false").equals("true")) {
      return Support.unusable("vector code would be slow without fused multiply-add in hardware");
    }
    if (VectorWidth.LANES < 2) {
      return Support.unusable("this JVM has no vectors of 128 bits");
    }

    if (VectorWidth.LANES > VectorWidth.NATIVE_LANES) {
      return Support.usable(
          "-Dzobench.vectorBits is wider than this JVM's vectors, so the kernels are very slow");
    }
    return Support.usable("C2 with fused multiply-add");
  }

  @Override
  public int vectorBits() {
    return VectorWidth.LANES * Double.SIZE;
  }

  @Override
  public int operandsPerBlock() {
    return BlockLoops.OPERANDS;
  }

  @Override
  public Layout layOut(Matrix matrix) {
    return matrix instanceof ByteMatrix bytes && TileLayout.fits(bytes)
        ? TileLayout.of(bytes)
        : RowLayout.of(matrix, DenseBatch::new, DenseBlockProduct::new);
  }

  @Override
  public Loops loops() {
    return new VectorLoops();
  }

  @Override
  public Gaussians gaussians(long seed) {
    return new VectorGaussians(seed);
  }

  @Override
  public double peakMultiplyAdd(double[] start) {
    return VectorPeakLoops.multiplyAdd(start);
  }

  @Override
  public long peakSum(long[] words) {
    return VectorPeakLoops.sum(words);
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
