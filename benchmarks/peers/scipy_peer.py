"""SciPy: compressed sparse rows. Its products use one thread."""

from functools import cached_property

import numpy as np

from array_peer import ArrayPeer, half_slope, loss_and_half_slopes
from oracles import Floats, Indices
from problems import Problem, Sparse

# Few enough that a strip of the product is transposed within the cache.
ROWS_PER_STRIP = 512


class SciPyPeer(ArrayPeer):
    x: Sparse

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem, problem.csr())
        self._transposed = self.x.T
        self._strips = {
            start: self.x[start : start + ROWS_PER_STRIP] for start in range(0, problem.n, ROWS_PER_STRIP)
        }

    def project(self, points: Floats) -> Floats:
        by_column = np.ascontiguousarray(points.T)
        margins = np.empty((len(points), self.problem.n))
        for start, strip in self._strips.items():
            margins[:, start : start + ROWS_PER_STRIP] = (strip @ by_column).T
        return margins

    def loss_and_half_gradient(self, w: Floats) -> tuple[float, Floats]:
        loss, slopes = loss_and_half_slopes(self.x @ w, self.y)
        return loss, self._transposed @ slopes

    def descend_by_rows(self, w: Floats, rows: list[int], rate: float) -> None:
        for row in rows:
            columns, x, y = self._samples[row]
            part = w[columns]
            part -= rate * half_slope(float(x.dot(part)), y) * x
            w[columns] = part

    @cached_property
    def _samples(self) -> list[tuple[Indices, Floats, float]]:
        """Plain views of the rows: indexing a sparse array costs many times a step."""
        cuts = self.x.indptr[1:-1]
        columns = np.split(self.x.indices.astype(np.int64), cuts)
        return list(zip(columns, np.split(self.x.data, cuts), self.y.tolist(), strict=True))


def build(problem: Problem, threads: int) -> SciPyPeer:
    return SciPyPeer(problem)
