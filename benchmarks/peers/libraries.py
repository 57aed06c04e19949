"""Runs each library in a process of its own, since thread pools are sized when it loads."""

import importlib
import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_info

from oracles import ALL, FIRST_ORDER, Peer
from problems import Problem

type Task[T] = Callable[[Peer, Problem, Sequence[str]], T]

THREAD_VARIABLES = (
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "PJRT_NPROC",  # XLA
    "VECLIB_MAXIMUM_THREADS",
)


@dataclass(frozen=True)
class Library:
    name: str
    package: str
    oracles: Sequence[str]

    def run[T](self, task: Task[T], problem: Problem, oracles: Sequence[str], threads: int) -> T:
        """Runs the task on those of the oracles that this library offers."""
        offered = [oracle for oracle in oracles if oracle in self.oracles]
        os.environ.update(dict.fromkeys(THREAD_VARIABLES, str(threads)))
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(self._work, task, problem, offered, threads).result()

    def _work[T](self, task: Task[T], problem: Problem, oracles: Sequence[str], threads: int) -> T:
        peer = importlib.import_module(f"{self.package}_peer").build(problem, threads)
        with np.errstate(over="ignore"):
            return task(peer, problem, oracles)


NUMPY = Library("NumPy", "numpy", ALL)
SCIPY = Library("SciPy", "scipy", ALL)
FOR_IMAGES = (
    NUMPY,
    SCIPY,
    Library("Numba", "numba", ALL),
    Library("PyTorch", "torch", FIRST_ORDER),
    Library("JAX", "jax", FIRST_ORDER),
)
FOR_SYNTHETIC = {"dense": (NUMPY,), "sparse": (SCIPY,)}


def describe_blas() -> str:
    """Names the kernel too: an old one, chosen by OPENBLAS_CORETYPE say, handicaps NumPy."""
    pools = (pool for pool in threadpool_info() if pool["user_api"] == "blas")
    found = (f"{p['internal_api']} {p['version']}, kernel {p.get('architecture', 'unknown')}" for p in pools)
    return "; ".join(found) or "unknown"
