"""A peer's mean time per call, in steady state."""

import itertools
import time
from collections.abc import Callable, Sequence

import numpy as np

from oracles import BATCH_SIZES, BLOCK, SGD_STEP, ZO_SGD_STEP, ZO_STEP, FullPeer, Peer, draw_points
from problems import Problem

WARM_UP_SECONDS = 0.15
ROUNDS = 16  # As many as JMH times for zobench.
ROUND_SECONDS = 0.1
POINTS = 16

# Steps run many to a Python call, as they would in an optimizer.
ZO_BLOCKS = 4
SGD_SAMPLES = 16_384


def nanoseconds(peer: Peer, problem: Problem, oracles: Sequence[str]) -> dict[str, float]:
    """Takes the best round's mean, so that a disturbance never counts against a peer."""
    times = {}
    for oracle in oracles:
        work, calls = _workload(peer, problem, oracle)
        work()  # Compiles, or builds a layout.
        _mean_seconds(work, WARM_UP_SECONDS)
        times[oracle] = 1e9 * min(_mean_seconds(work, ROUND_SECONDS) for _ in range(ROUNDS)) / calls
    return times


def _mean_seconds(work: Callable[[], object], duration: float) -> float:
    start, count = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < duration:
        work()
        count += 1
    return elapsed / count


def _workload(peer: Peer, problem: Problem, oracle: str) -> tuple[Callable[[], object], int]:
    """Returns a piece of work and the number of oracle calls that it makes."""
    rng = np.random.Generator(np.random.SFC64(4))  # NumPy's fastest.
    points = itertools.cycle(draw_points(rng, POINTS, problem.d))
    if oracle == "value":
        return lambda: peer.value(next(points)), 1
    if oracle == "gradient":
        return lambda: peer.gradient(next(points)), 1
    assert isinstance(peer, FullPeer)
    if oracle == "values-64":
        blocks = itertools.cycle(draw_points(rng, POINTS, BLOCK, problem.d))
        return lambda: peer.values(next(blocks)), 1
    if oracle == "fd-gradient":
        return lambda: peer.fd_gradient(next(points)), 1

    w = np.zeros(problem.d)

    def zo() -> None:
        directions = peer.draw_directions(rng, ZO_BLOCKS * BLOCK)
        w[:] = peer.zo_steps(w, directions.reshape(ZO_BLOCKS, BLOCK, problem.d), ZO_STEP)

    if oracle == "zo-step":
        return zo, ZO_BLOCKS * BLOCK
    steps = SGD_SAMPLES // BATCH_SIZES[oracle]

    def sgd() -> None:
        w[:] = peer.sgd_steps(w, rng.integers(problem.n, size=(steps, BATCH_SIZES[oracle])), SGD_STEP)

    def zo_sgd() -> None:
        batches = rng.integers(problem.n, size=(steps, BATCH_SIZES[oracle]))
        w[:] = peer.zo_sgd_steps(w, batches, peer.draw_directions(rng, steps), ZO_SGD_STEP)

    return zo_sgd if oracle == "zo-sgd-step-128" else sgd, steps
