package org.zobench.kernel.layout;

/**
 * A backend's kernel for the panels of a dense matrix times many operands at once. Different
 * threads may work on different panels.
 */
public interface BlockProduct {
  /** Takes no operand. */
  BlockProduct NONE =
      new BlockProduct() {
        @Override
        public int load(double[][] operands, int first, int count) {
          return 0;
        }

        @Override
        public void multiply(int panel, double[][] out) {}
      };

  /** Prepares as many of the last operands as it is quicker for, and returns their number. */
  int load(double[][] operands, int first, int count);

  /**
   * Writes the panel times operand {@code first + k} to {@code out[k]}, for each operand that it
   * took.
   */
  void multiply(int panel, double[][] out);
}
