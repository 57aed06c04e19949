package org.zobench.problem;

/** One sample's loss written as a program on a {@link Tape}, which finds its gradient. */
public final class SampleAutodiff {
  private final Losses loss;
  private final Tape tape = new Tape();

  public SampleAutodiff(Losses loss) {
    this.loss = loss;
  }

  /**
   * Sets {@code out} to the gradient in w of the loss of the sample (x, y), and returns the loss.
   */
  public double gradient(double[] x, double y, double[] w, double[] out) {
    tape.clear();
    int weights = tape.leaves(w);
    int margin = tape.dot(x, weights);
    int label = tape.leaf(y);
    int output =
        switch (loss) {
          case SIGMOID -> square(residual(label, margin));
          case LOGISTIC -> softplus(tape.negate(tape.multiply(label, margin)));
          case SQUARED -> tape.multiply(tape.leaf(0.5), square(tape.subtract(margin, label)));
        };
    tape.gradient(output, weights, out);
    return tape.value(output);
  }

  /** y - sigmoid(z), with exp only ever of a number that is not positive. */
  private int residual(int label, int z) {
    if (tape.value(z) <= 0) {
      return tape.subtract(label, sigmoidOfNegative(z));
    }
    return tape.add(tape.subtract(label, tape.leaf(1)), sigmoidOfNegative(tape.negate(z)));
  }

  private int sigmoidOfNegative(int z) {
    int exp = tape.exp(z);
    return tape.divide(exp, tape.add(tape.leaf(1), exp));
  }

  private int softplus(int z) {
    if (tape.value(z) > 0) {
      return tape.add(z, softplus(tape.negate(z)));
    }
    return tape.log(tape.add(tape.leaf(1), tape.exp(z)));
  }

  private int square(int a) {
    return tape.multiply(a, a);
  }
}
