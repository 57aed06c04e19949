package org.zobench.method.program;

import org.jspecify.annotations.Nullable;
import org.zobench.oracle.RunOver;
import org.zobench.support.Failure;
import org.zobench.support.process.ChildProcess;
import org.zobench.support.process.Program;

/**
 * The turns of one run with a solver, from the message that starts it to the solver's last word.
 */
final class Conversation {
  /** A solver that asks this often after its run is over would never stop. */
  private static final int MOST_REFUSALS = 1000;

  private static final Message OVER = new Message("over", "");

  private final Program program;
  private final ChildProcess child;
  private @Nullable RunOver over;

  Conversation(Program program, ChildProcess child) {
    this.program = program;
    this.child = child;
  }

  /**
   * Answers requests until the solver is done. Its process is kept for another run only if it said
   * so.
   */
  void serve(Message start, SolverRequests requests) {
    boolean isIdle = false;
    try {
      Message request = send(start);
      for (int refusals = 0;
          !isLast(request) && refusals < MOST_REFUSALS;
          refusals += over == null ? 0 : 1) {
        request = send(reply(request, requests));
      }
      isIdle = isLast(request);
      // A library may wrap the end of the budget in an error of its own.
      if (over == null && request.word().equals("error")) {
        throw new Failure("the solver failed: " + request.text());
      }
    } finally {
      if (isIdle) {
        program.giveBack(child);
      } else {
        child.stop();
      }
    }
    requests.finish();
    if (over != null) {
      throw over;
    }
  }

  private Message reply(Message request, SolverRequests requests) {
    if (over != null) {
      return OVER;
    }
    try {
      return requests.answer(request);
    } catch (RunOver end) {
      over = end;
      return OVER;
    } catch (SolverRequests.Refusal refusal) {
      return new Message("refused", String.valueOf(refusal.getMessage()));
    }
  }

  private Message send(Message message) {
    return child.exchange(unused -> {
      child.write(message.toBytes());
      return Message.read(child);
    });
  }

  private static boolean isLast(Message request) {
    return request.word().equals("done") || request.word().equals("error");
  }
}
