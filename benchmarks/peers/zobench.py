"""zobench, driven through its command line."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oracles import ComparisonError, Floats

SCRIPT = Path(__file__).resolve().parents[2] / "run-bench.sh"


@dataclass(frozen=True)
class Timings:
    """Each oracle's nanoseconds, as JMH's mean and in its quickest round, and what they were measured on."""

    mean_ns: dict[str, float]
    best_round_ns: dict[str, float]
    setup: dict[str, str]


@dataclass(frozen=True)
class Zobench:
    data_options: Sequence[str]
    scratch: Path

    def evaluate(self, w: Floats, threads: int) -> tuple[float, Floats]:
        weights = self.scratch / "point.txt"
        np.savetxt(weights, w)
        answer = json.loads(self._call(threads, "eval", "--weights", weights, "--json"))
        return answer["value"], np.array(answer["gradient"])

    def run(self, method: str, step: float, iterations: int, threads: int) -> Floats:
        """Returns the last iterate of a run from 0."""
        weights = self.scratch / f"{method}-{threads}.txt"
        options = "--step", step, "--iterations", iterations, "--save-weights", weights, "--json"
        self._call(threads, "run", method, *options)
        return np.loadtxt(weights)

    def time(self, oracles: Sequence[str], threads: int) -> Timings:
        report = self.scratch / f"oracles-{threads}"
        self._call(threads, "oracles", *oracles, "--out", report)
        results = json.loads((report / "results.json").read_bytes())
        backend = f"{results['backend']}, {results['vector_bits']} bits"
        timings = {timing["oracle"]: timing for timing in results["oracles"]["timings"]}
        return Timings(
            {name: timing["mean_ns"] for name, timing in timings.items()},
            {name: min(min(fork["iterations_ns"]) for fork in t["forks"]) for name, t in timings.items()},
            {"CPU": results["cpu"], "JDK": results["jdk"], "zobench backend": backend},
        )

    def _call(self, threads: int, *arguments: object) -> bytes:
        command = [str(part) for part in (SCRIPT, *arguments, *self.data_options, "--threads", threads)]
        try:
            return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        except (OSError, subprocess.CalledProcessError) as cause:
            raise ComparisonError(f"zobench failed: {cause}") from cause
