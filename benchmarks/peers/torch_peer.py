"""PyTorch: sparse CSR tensors with 32-bit indices, and the gradient by formula."""

import warnings

import numpy as np
import torch

from oracles import Floats
from problems import Problem, Sparse


def _tensor(matrix: Sparse) -> torch.Tensor:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")
        parts = (matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32), matrix.data)
        return torch.sparse_csr_tensor(*map(torch.from_numpy, parts), size=matrix.shape)


class TorchPeer:
    def __init__(self, problem: Problem) -> None:
        rows = problem.csr()
        self._problem = problem
        self._x = _tensor(rows)
        self._transposed = _tensor(rows.T.tocsr())
        self._y = torch.from_numpy(problem.labels)

    def value(self, w: Floats) -> float:
        residuals = self._sigmoids(w).sub_(self._y)
        return float(residuals.dot(residuals)) / self._problem.n

    def gradient(self, w: Floats) -> tuple[float, Floats]:
        s = self._sigmoids(w)
        residuals = s - self._y
        value = float(residuals.dot(residuals)) / self._problem.n
        slopes = residuals.mul_(s.addcmul_(s, s, value=-1))
        gradient = self._transposed.mv(slopes).mul_(2 / self._problem.n)
        return value, self._problem.widen(gradient.numpy())

    def _sigmoids(self, w: Floats) -> torch.Tensor:
        return self._x.mv(torch.from_numpy(self._problem.narrow(w))).sigmoid_()


def build(problem: Problem, threads: int) -> TorchPeer:
    torch.set_num_threads(threads)
    return TorchPeer(problem)
