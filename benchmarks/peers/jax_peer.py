"""JAX: each oracle is one compiled XLA program over dense doubles."""

import jax
import jax.numpy as jnp
import numpy as np

from oracles import Floats
from problems import Problem

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_platforms", "cpu")
# Every result is needed at once, so handing the work to another thread only adds delay.
jax.config.update("jax_cpu_enable_async_dispatch", False)


def _loss(w: jax.Array, transposed: jax.Array, y: jax.Array) -> jax.Array:
    return jnp.mean((y - jax.nn.sigmoid(w @ transposed)) ** 2)


class JaxPeer:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._data = jnp.asarray(np.ascontiguousarray(problem.dense().T)), jnp.asarray(problem.labels)
        self._value = jax.jit(_loss)
        self._gradient = jax.jit(jax.value_and_grad(_loss))

    def value(self, w: Floats) -> float:
        return float(self._value(self._problem.narrow(w), *self._data))

    def gradient(self, w: Floats) -> tuple[float, Floats]:
        value, gradient = self._gradient(self._problem.narrow(w), *self._data)
        return float(value), self._problem.widen(np.asarray(gradient))


def build(problem: Problem, threads: int) -> JaxPeer:
    return JaxPeer(problem)
