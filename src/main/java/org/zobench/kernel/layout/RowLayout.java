package org.zobench.kernel.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.DenseMatrix;
import org.zobench.data.Matrix;
import org.zobench.support.Lazy;

/** Rows of doubles in their original order: for real-valued data, and for the scalar backend. */
public final class RowLayout extends Layout {
  /** A panel this large is still in the L2 cache when the gradient passes over it again. */
  private static final int PANEL_ENTRIES = 32_768;

  /**
   * A panel has at least this many, so that adding up its partial sum costs little by comparison.
   */
  private static final int ENTRIES_PER_COLUMN = 32;

  private static final int MOST_OPERANDS = 64;

  private final DoubleRows rows;
  private final List<Supplier<RowAccess.Batch>> panels;
  private final Function<Layout, BlockProduct> newBlockProduct;
  private final Lazy<Double> largestMagnitude;

  private RowLayout(
      Matrix matrix, DoubleRows rows, Function<Layout, BlockProduct> newBlockProduct) {
    super(matrix, IntStream.range(0, matrix.rows()).toArray(), panelRows(matrix, rows.size()));
    this.rows = rows;
    this.newBlockProduct = newBlockProduct;
    this.panels =
        IntStream.range(0, panels())
            .mapToObj(panel -> rows.panel(start(panel), size(panel)))
            .toList();
    this.largestMagnitude = new Lazy<>(rows::largestMagnitude);
  }

  /** Stores a dense matrix as it is, multiplied by the given kernels, and any other as sparse. */
  public static Layout of(
      Matrix matrix,
      BiFunction<DenseRows, int[], RowAccess.Batch> newDenseBatch,
      BiFunction<DenseMatrix, Layout, BlockProduct> newBlockProduct) {
    return matrix instanceof DenseMatrix dense
        ? new RowLayout(
            matrix,
            new DenseRows(dense, newDenseBatch),
            layout -> newBlockProduct.apply(dense, layout))
        : new RowLayout(matrix, new CsrRows(matrix.toSparse()), _ -> BlockProduct.NONE);
  }

  private static int panelRows(Matrix matrix, long entries) {
    double wanted = Math.max(PANEL_ENTRIES, (double) ENTRIES_PER_COLUMN * matrix.columns());
    return (int) Math.ceil(matrix.rows() * Math.min(1, wanted / entries));
  }

  @Override
  public RowAccess byRow() {
    return rows;
  }

  @Override
  public double largestMagnitude() {
    return largestMagnitude.get();
  }

  @Override
  public Footprint footprint() {
    int bytesEach = Double.BYTES + (rows instanceof CsrRows ? Character.BYTES : 0);
    return new Footprint(rows.size(), rows.size() * bytesEach);
  }

  @Override
  public Optional<Footprint> transposedFootprint() {
    return rows instanceof CsrRows ? Optional.of(footprint()) : Optional.empty();
  }

  @Override
  public PanelMultiplier newMultiplier() {
    return new RowMultiplier();
  }

  private final class RowMultiplier extends PanelMultiplier {
    private final List<RowAccess.Batch> batches = panels.stream().map(Supplier::get).toList();
    private final BlockProduct blockProduct = newBlockProduct.apply(RowLayout.this);

    /** The first so many operands are left to the batches. */
    private int outsideBlocks;

    RowMultiplier() {
      super(RowLayout.this);
    }

    /**
     * As many as fit the L2 cache beside a panel, so that the matrix is read from memory seldom.
     */
    @Override
    public int capacity() {
      return Math.max(
          BLOCK, Integer.highestOneBit(Math.min(MOST_OPERANDS, PANEL_ENTRIES / columns())));
    }

    @Override
    public void load(double[][] vectors, int from, int count) {
      super.load(vectors, from, count);
      outsideBlocks = count - blockProduct.load(vectors, from, count);
    }

    @Override
    public void multiply(int panel, double[][] out) {
      multiplyLoaded(batches.get(panel), outsideBlocks, out);
      if (outsideBlocks < loaded()) {
        blockProduct.multiply(panel, out);
      }
      for (int k = 0; k < loaded(); k++) {
        repairOverflows(panel, operand(k), out[k]);
      }
    }

    @Override
    public void multiplyTransposed(int panel, double[] r) {
      Arrays.fill(partialSums[panel], 0);
      batches.get(panel).addTo(1, r, partialSums[panel]);
    }

    @Override
    public void sumCubics(int panel, double[] a, double[] b, double @Nullable [] c) {
      Arrays.fill(partialSums[panel], 0);
      for (int i = 0; i < size(panel); i++) {
        rows.addCubic(start(panel) + i, a[i], b[i], c == null ? 0 : c[i], partialSums[panel]);
      }
    }
  }
}
