package org.zobench.data;

/** Bad usage or input. The message names the place and the cause, and is all that a user sees. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
