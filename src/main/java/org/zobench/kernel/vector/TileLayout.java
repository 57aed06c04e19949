package org.zobench.kernel.vector;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.data.ByteMatrix;
import org.zobench.kernel.layout.Layout;
import org.zobench.kernel.layout.PanelMultiplier;
import org.zobench.kernel.layout.RowAccess;
import org.zobench.support.Lazy;

/**
 * The layout for images. Rows with similar sparsity patterns are put together, and each panel is
 * stored as a {@link TiledMatrix}. Its transpose is tiled too, on first use, so that Xw and X'r run
 * the same loop.
 */
final class TileLayout extends Layout {
  private static final int PANEL_ROWS = 768;

  /** The rows of a tile. */
  static final int HEIGHT = TileLoops.ROW_VECTORS * VectorWidth.LANES;

  private final TiledMatrix[] tiles;
  private final Lazy<TiledMatrix[]> blockTiles;
  private final Lazy<TiledMatrix[]> transposed;
  private final Lazy<RowAccess> byRow;

  private TileLayout(ByteMatrix matrix, PixelRows source) {
    super(matrix, RowClustering.order(source.supports(), HEIGHT), PANEL_ROWS);
    tiles = pack(source, TileLoops.ROW_VECTORS);
    blockTiles = new Lazy<>(() -> packForBlocks(source));
    transposed = new Lazy<>(() -> transpose(source));
    byRow = new Lazy<>(() -> new SparseByteRows(matrix));
  }

  static boolean fits(ByteMatrix matrix) {
    return matrix.columns() >= VectorWidth.LANES && matrix.columns() <= TiledMatrix.MAX_COLUMNS;
  }

  static Layout of(ByteMatrix matrix) {
    return new TileLayout(matrix, new PixelRows(matrix.pixels(), matrix.rows(), matrix.columns()));
  }

  private int[] rowsOf(int panel) {
    return IntStream.range(0, size(panel)).map(i -> rowAt(panel, i)).toArray();
  }

  private TiledMatrix[] pack(PixelRows source, int rowVectors) {
    return eachPanel(panel -> TiledMatrix.pack(source, rowsOf(panel), rowVectors));
  }

  private TiledMatrix[] packForBlocks(PixelRows source) {
    boolean isSameHeight = BlockLoops.ROW_VECTORS == TileLoops.ROW_VECTORS;
    return Stream.of(isSameHeight ? tiles : pack(source, BlockLoops.ROW_VECTORS))
        .map(panel -> panel.withStride(BlockLoops.OPERANDS))
        .toArray(TiledMatrix[]::new);
  }

  private TiledMatrix[] transpose(PixelRows source) {
    return eachPanel(panel -> {
      PixelRows transpose = source.transposed(rowsOf(panel));
      int[] order = RowClustering.order(transpose.supports(), HEIGHT);
      return TiledMatrix.pack(transpose, order, TileLoops.ROW_VECTORS);
    });
  }

  private TiledMatrix[] eachPanel(IntFunction<TiledMatrix> pack) {
    return IntStream.range(0, panels()).parallel().mapToObj(pack).toArray(TiledMatrix[]::new);
  }

  TiledMatrix tiles(int panel) {
    return tiles[panel];
  }

  /** Returns the same rows in the tiles of {@link BlockLoops}. */
  TiledMatrix blockTiles(int panel) {
    return blockTiles.get()[panel];
  }

  /** A block that lacks one operand is still quicker than single products. */
  boolean takesAsBlock(int operands) {
    return operands >= BlockLoops.OPERANDS - 1 && columns() <= BlockLoops.MAX_COLUMNS;
  }

  TiledMatrix transposed(int panel) {
    return transposed.get()[panel];
  }

  @Override
  public RowAccess byRow() {
    return byRow.get();
  }

  @Override
  public double largestMagnitude() {
    return 1;
  }

  @Override
  public Footprint footprint() {
    return footprintOf(tiles);
  }

  @Override
  public Footprint footprint(int operands) {
    if (!takesAsBlock(operands)) {
      return super.footprint(operands);
    }
    Footprint stored = footprintOf(blockTiles.get());
    return new Footprint(BlockLoops.OPERANDS * stored.entries(), stored.bytes());
  }

  @Override
  public Optional<Footprint> transposedFootprint() {
    return Optional.of(footprintOf(transposed.get()));
  }

  private static Footprint footprintOf(TiledMatrix[] panels) {
    long pixels = Arrays.stream(panels).mapToLong(TiledMatrix::entries).sum();
    long indexBytes =
        Arrays.stream(panels).mapToLong(panel -> panel.columns().length).sum() * Character.BYTES;
    return new Footprint(pixels, pixels + indexBytes);
  }

  @Override
  public PanelMultiplier newMultiplier() {
    return new TileMultiplier(this);
  }
}
