"""The data: two classes of an IDX folder, or a generated real-valued matrix."""

import gzip
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from oracles import Floats, Indices

# SciPy ships no types.
type Sparse = Any


@dataclass(frozen=True)
class Problem:
    """A matrix kept without its blank columns: X[:, used] = scale * stored."""

    title: str
    stored: NDArray[np.uint8] | Floats | Sparse
    scale: float
    used: Indices
    d: int
    labels: Floats

    @property
    def n(self) -> int:
        return len(self.labels)

    def dense(self) -> Floats:
        return np.asarray(self.stored * self.scale)

    def csr(self) -> Sparse:
        return sparse.csr_array(self.stored * self.scale)

    def widen(self, on_used: Floats) -> Floats:
        """Puts a zero back at each blank column."""
        if len(on_used) == self.d:
            return on_used
        full = np.zeros(self.d)
        full[self.used] = on_used
        return full

    def narrow(self, w: Floats) -> Floats:
        """Drops the blank columns from the last axis."""
        return w if len(self.used) == self.d else w.take(self.used, axis=-1)

    def moved(self, w: Floats, on_used: Floats) -> Floats:
        """Returns w with new entries at the columns in use."""
        result = w.copy()
        result[self.used] = on_used
        return result


def read_idx(folder: Path, digits: tuple[int, int]) -> Problem:
    classes = _read_idx_file(folder, "train-labels", dimensions=1)
    images = _read_idx_file(folder, "train-images", dimensions=3)
    if len(images) != len(classes):
        raise ValueError(f"{folder} holds {len(images)} images but {len(classes)} labels")
    for digit in digits:
        if digit not in classes:
            raise ValueError(f"{folder} holds no image of class {digit}")
    chosen = np.isin(classes, digits)
    pixels = images.reshape(len(images), -1)[chosen]
    used = np.flatnonzero(pixels.any(axis=0))
    labels = np.where(classes[chosen] == digits[0], -1.0, 1.0)
    title = f"{folder.resolve().name}, classes {digits[0]},{digits[1]}"
    return Problem(title, pixels.take(used, axis=1), 1 / 255, used, pixels.shape[1], labels)


def _read_idx_file(folder: Path, prefix: str, dimensions: int) -> NDArray[np.uint8]:
    path = min((path for path in folder.glob(f"{prefix}*") if path.is_file()), default=None)
    if path is None:
        raise ValueError(f"{folder} holds no {prefix} file")
    try:
        content = path.read_bytes()
        if content.startswith(b"\x1f\x8b"):
            content = gzip.decompress(content)
        shape = np.frombuffer(content, ">u4", count=dimensions, offset=4)
        return np.frombuffer(content, np.uint8, offset=4 + shape.nbytes).reshape(shape.tolist())
    except (EOFError, OSError, ValueError) as cause:
        raise ValueError(f"{path} is not a whole IDX file: {cause}") from cause


def generate(kind: str) -> Problem:
    """Gaussian entries, labelled by a noisy hyperplane."""
    rng = np.random.default_rng(1)
    if kind == "dense":
        matrix: Floats | Sparse = rng.standard_normal((20_000, 500))
    else:
        matrix = sparse.random_array(
            (100_000, 50_000), density=0.001, format="csr", rng=rng, data_sampler=rng.standard_normal
        )
    n, d = matrix.shape
    labels = np.where(matrix @ rng.standard_normal(d) + rng.standard_normal(n) > 0, 1.0, -1.0)
    return Problem(f"synthetic {kind}", matrix, 1.0, np.arange(d), d, labels)


def write_libsvm(problem: Problem, path: Path) -> None:
    rows = problem.csr()
    with path.open("w", encoding="ascii") as out:
        for label, start, end in zip(problem.labels, rows.indptr[:-1], rows.indptr[1:], strict=True):
            indices = (problem.used[rows.indices[start:end]] + 1).tolist()
            entries = map("{}:{!r}".format, indices, rows.data[start:end].tolist())
            out.write(" ".join([f"{label:.0f}", *entries]) + "\n")
