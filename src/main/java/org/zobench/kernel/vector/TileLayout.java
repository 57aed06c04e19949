package org.zobench.kernel.vector;

import java.util.List;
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

  private final List<TiledMatrix> tiles;
  private final Lazy<List<BlockTile[]>> blockTiles;
  private final Lazy<List<TiledMatrix>> transposed;
  private final Lazy<RowAccess> byRow;

  private TileLayout(ByteMatrix matrix, PixelRows source) {
    super(matrix, RowClustering.order(source.supports(), TiledMatrix.HEIGHT), PANEL_ROWS);
    tiles = eachPanel(panel -> TiledMatrix.pack(source, rowsOf(panel)));
    blockTiles = new Lazy<>(() -> eachPanel(panel -> BlockTile.pack(source, rowsOf(panel))));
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

  private List<TiledMatrix> transpose(PixelRows source) {
    return eachPanel(panel -> {
      PixelRows transpose = source.transposed(rowsOf(panel));
      int[] order = RowClustering.order(transpose.supports(), TiledMatrix.HEIGHT);
      return TiledMatrix.pack(transpose, order);
    });
  }

  private <T> List<T> eachPanel(IntFunction<T> pack) {
    return IntStream.range(0, panels()).parallel().mapToObj(pack).toList();
  }

  TiledMatrix tiles(int panel) {
    return tiles.get(panel);
  }

  /** Returns the same rows in the tiles of {@link BlockLoops}. */
  BlockTile[] blockTiles(int panel) {
    return blockTiles.get().get(panel);
  }

  /** A block that lacks one operand is still quicker than single products. */
  boolean takesAsBlock(int operands) {
    return operands >= BlockLoops.OPERANDS - 1 && columns() <= BlockTile.MAX_COLUMNS;
  }

  TiledMatrix transposed(int panel) {
    return transposed.get().get(panel);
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
    List<BlockTile> all = blockTiles.get().stream().flatMap(Stream::of).toList();
    return new Footprint(
        BlockLoops.OPERANDS * all.stream().mapToLong(BlockTile::entries).sum(),
        all.stream().mapToLong(BlockTile::bytes).sum());
  }

  @Override
  public Optional<Footprint> transposedFootprint() {
    return Optional.of(footprintOf(transposed.get()));
  }

  private static Footprint footprintOf(List<TiledMatrix> panels) {
    long pixels = panels.stream().mapToLong(TiledMatrix::entries).sum();
    long indexBytes =
        panels.stream().mapToLong(panel -> panel.columns().length).sum() * Character.BYTES;
    return new Footprint(pixels, pixels + indexBytes);
  }

  @Override
  public PanelMultiplier newMultiplier() {
    return new TileMultiplier(this);
  }
}
