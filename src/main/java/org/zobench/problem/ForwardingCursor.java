package org.zobench.problem;

/** The base of a cursor that changes another's values, and leaves its moves alone. */
public abstract class ForwardingCursor implements Cursor {
  private final Cursor inner;

  protected ForwardingCursor(Cursor inner) {
    this.inner = inner;
  }

  @Override
  public void aim(double[][] directions) {
    inner.aim(directions);
  }

  @Override
  public final void move(int direction, double distance) {
    inner.move(direction, distance);
  }

  @Override
  public final void moveCoordinate(int j, double distance) {
    inner.moveCoordinate(j, distance);
  }

  @Override
  public final void reset() {
    inner.reset();
  }
}
