"""NumPy: dense doubles and BLAS."""

import numpy as np

from array_peer import ArrayPeer, half_slope, loss_and_half_slopes
from oracles import Floats
from problems import Problem

# The gradient reads each block twice, the second time from the cache.
BLOCK_BYTES = 4 << 20


class NumPyPeer(ArrayPeer):
    def __init__(self, problem: Problem) -> None:
        x = problem.dense()
        super().__init__(problem, x)
        blocks = 1 + x.nbytes // BLOCK_BYTES
        self._blocks = list(zip(np.array_split(x, blocks), np.array_split(self.y, blocks), strict=True))
        self._samples = list(zip(x, self.y.tolist(), strict=True))

    def project(self, points: Floats) -> Floats:
        return np.asarray(points @ self.x.T)

    def loss_and_half_gradient(self, w: Floats) -> tuple[float, Floats]:
        total, gradient = 0.0, np.zeros_like(w)
        for x, y in self._blocks:
            loss, slopes = loss_and_half_slopes(x @ w, y)
            total += loss
            gradient += slopes @ x
        return total, gradient

    def descend_by_rows(self, w: Floats, rows: list[int], rate: float) -> None:
        for row in rows:
            x, y = self._samples[row]
            w -= rate * half_slope(float(x.dot(w)), y) * x


def build(problem: Problem, threads: int) -> NumPyPeer:
    return NumPyPeer(problem)
