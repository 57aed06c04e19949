package org.zobench.kernel.layout;

import java.util.Optional;
import org.zobench.data.Matrix;
import org.zobench.kernel.BackendProvider;
import org.zobench.support.Lazy;

/**
 * A matrix stored for fast products, shared by all runs. Its rows may be reordered, and are cut
 * into blocks called panels. A panel is the unit of work of a thread, and sums run panel by panel,
 * so no result depends on the number of threads.
 */
public abstract class Layout {

  /** The height of a full panel is a multiple of this, the tallest tile, on every backend. */
  private static final int PADDING = 16;

  private final int columns;
  private final int[] order;
  private final int panelRows;
  private final Lazy<ColumnAccess> byColumn;

  /** {@code order} lists the rows of the matrix in the order in which they are stored. */
  protected Layout(Matrix matrix, int[] order, int maxPanelRows) {
    this.columns = matrix.columns();
    this.order = order;
    int panels = divideUp(order.length, maxPanelRows);
    this.panelRows = divideUp(divideUp(order.length, panels), PADDING) * PADDING;
    this.byColumn = new Lazy<>(() -> new ColumnAccess(matrix.toSparse(), this));
  }

  /** Chooses the layout that is fastest for this matrix on the active backend. */
  public static Layout of(Matrix matrix) {
    return BackendProvider.kernels().layOut(matrix);
  }

  public final int rows() {
    return order.length;
  }

  public final int columns() {
    return columns;
  }

  /** Returns the row of the matrix that is stored i-th in a panel. */
  public final int rowAt(int panel, int i) {
    return order[start(panel) + i];
  }

  public final int panels() {
    return divideUp(order.length, panelRows);
  }

  final int start(int panel) {
    return panel * panelRows;
  }

  /** Returns the number of rows in a panel. */
  public final int size(int panel) {
    return Math.min(panelRows, order.length - start(panel));
  }

  /** Returns an array with room for one number per row of a panel. Its length is a power of two. */
  public final double[] newPanelArray() {
    return new double[ceilPowerOfTwo(panelRows)];
  }

  public final ColumnAccess byColumn() {
    return byColumn.get();
  }

  public abstract RowAccess byRow();

  public abstract double largestMagnitude();

  /**
   * The entries that one product multiplies, stored zeros included, and the bytes that it reads.
   */
  public record Footprint(long entries, long bytes) {}

  /** Returns what Xw reads. */
  public abstract Footprint footprint();

  /** Returns the same for so many vectors loaded at once, which share one read of the matrix. */
  public Footprint footprint(int operands) {
    return new Footprint(operands * footprint().entries(), footprint().bytes());
  }

  /** Returns what X'r reads, if the layout keeps a transposed copy for it. */
  public abstract Optional<Footprint> transposedFootprint();

  /** Returns a multiplier with its own working memory, for one run. */
  public abstract PanelMultiplier newMultiplier();

  /** Applies {@link RowAccess#repairOverflow} to each of a panel's margins. */
  public final void repairOverflows(int panel, double[] w, double[] margins) {
    RowAccess rows = byRow();
    for (int i = 0, size = size(panel); i < size; i++) {
      margins[i] = rows.repairOverflow(margins[i], rowAt(panel, i), w);
    }
  }

  private static int ceilPowerOfTwo(int least) {
    return Integer.highestOneBit(2 * least - 1);
  }

  private static int divideUp(int amount, int divisor) {
    return (amount + divisor - 1) / divisor;
  }
}
