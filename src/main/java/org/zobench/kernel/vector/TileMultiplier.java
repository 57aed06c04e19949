package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.Subnormals.OPERAND_SCALE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.zobench.data.ByteMatrix;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.PanelMultiplier;
import org.zobench.kernel.layout.RowAccess;

/**
 * Scales and interleaves operands as {@link TileLoops} and {@link BlockLoops} need them, and runs
 * those over the tiles of a panel.
 */
final class TileMultiplier extends PanelMultiplier {
  private final TileLayout layout;
  private final double[][] scaledOperands;
  private final double[] interleavedOperands;

  /** Each panel's partial sum, with the columns in the order of its transposed tiles. */
  private final double[][] permutedSums;

  /** Which of the loaded vectors are too large or too small for the tiles. */
  private final boolean[] isOutOfRange = new boolean[BLOCK];

  TileMultiplier(TileLayout layout) {
    super(layout);
    this.layout = layout;
    scaledOperands = new double[layout.takesAsBlock(BLOCK) ? BLOCK - 2 : BLOCK][layout.columns()];
    interleavedOperands = new double[layout.columns() * BLOCK];
    permutedSums = new double[layout.panels()][layout.columns() + TiledMatrix.HEIGHT];
  }

  @Override
  public void load(double[][] vectors, int from, int count) {
    super.load(vectors, from, count);
    for (int k = 0; k < count; k++) {
      double[] vector = operand(k);
      isOutOfRange[k] = !Subnormals.canScale(vector, vector.length);
      if (layout.takesAsBlock(loaded())) {
        interleave(vector, k);
      } else {
        Loops.scale(OPERAND_SCALE, vector, scaledOperands[k], vector.length);
      }
    }
  }

  @Override
  public void multiply(int panel, double[][] out) {
    if (layout.takesAsBlock(loaded())) {
      for (BlockTile tile : layout.blockTiles(panel)) {
        BlockLoops.multiply(tile, interleavedOperands, out);
      }
    } else {
      for (int k = 0; k < loaded(); k++) {
        multiply(layout.tiles(panel), scaledOperands[k], out[k]);
      }
    }
    for (int k = 0; k < loaded(); k++) {
      if (isOutOfRange[k]) {
        multiplyRowByRow(panel, operand(k), out[k]);
      }
    }
  }

  private void multiplyRowByRow(int panel, double[] w, double[] out) {
    RowAccess rows = layout.byRow();
    for (int i = 0; i < layout.size(panel); i++) {
      out[i] = rows.dot(layout.rowAt(panel, i), w);
    }
    layout.repairOverflows(panel, w, out);
  }

  private static void multiply(TiledMatrix tiles, double[] operand, double[] out) {
    for (int tile = 0; tile < tiles.count(); tile++) {
      TileLoops.multiply(tiles, tile, operand, out);
    }
  }

  @Override
  public void multiplyTransposed(int panel, double[] r) {
    if (!Subnormals.canScale(r, layout.size(panel))) {
      multiplyTransposedRowByRow(panel, r);
      return;
    }
    Loops.scale(OPERAND_SCALE, r, r, layout.size(panel));
    multiply(layout.transposed(panel), r, permutedSums[panel]);
    unpermute(panel);
  }

  private void multiplyTransposedRowByRow(int panel, double[] r) {
    RowAccess rows = layout.byRow();
    Arrays.fill(partialSums[panel], 0);
    for (int i = 0; i < layout.size(panel); i++) {
      rows.addTo(layout.rowAt(panel, i), r[i], partialSums[panel]);
    }
  }

  @Override
  public void sumCubics(int panel, double[] a, double[] b, double @Nullable [] c) {
    double unit = 1.0 / ByteMatrix.WHITE;
    Loops.scale(unit, a, a, layout.size(panel));
    Loops.scale(unit * unit, b, b, layout.size(panel));
    if (c != null) {
      Loops.scale(unit * unit * unit, c, c, layout.size(panel));
    }
    TiledMatrix tiles = layout.transposed(panel);
    for (int tile = 0; tile < tiles.count(); tile++) {
      TileLoops.sumCubics(tiles, tile, a, b, c, permutedSums[panel]);
    }
    unpermute(panel);
  }

  private void unpermute(int panel) {
    int[] columns = layout.transposed(panel).order();
    double[] from = permutedSums[panel];
    double[] partialSum = partialSums[panel];
    for (int position = 0; position < columns.length; position++) {
      partialSum[columns[position]] = from[position];
    }
  }

  private void interleave(double[] vector, int slot) {
    for (int j = 0; j < vector.length; j++) {
      interleavedOperands[j * BLOCK + slot] = OPERAND_SCALE * vector[j];
    }
  }
}
