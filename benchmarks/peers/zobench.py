"""zobench, driven through its command line."""

import csv
import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from oracles import ComparisonError, Floats

SCRIPT = Path(__file__).resolve().parents[2] / "run-bench.sh"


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

    def time(self, oracles: Sequence[str], threads: int) -> tuple[dict[str, float], dict[str, str]]:
        """Returns each oracle's mean nanoseconds, and what they were measured on."""
        report = self.scratch / f"oracles-{threads}"
        self._call(threads, "oracles", *oracles, "--out", report)
        with (report / "oracles.csv").open(encoding="utf-8", newline="") as table:
            times = {row["oracle"]: float(row["mean_ns"]) for row in csv.DictReader(table)}
        results = json.loads((report / "results.json").read_bytes())
        backend = f"{results['backend']}, {results['vector_bits']} bits"
        return times, {"CPU": results["cpu"], "JDK": results["jdk"], "zobench backend": backend}

    def _call(self, threads: int, *arguments: object) -> bytes:
        command = [str(part) for part in (SCRIPT, *arguments, *self.data_options, "--threads", threads)]
        try:
            return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
        except (OSError, subprocess.CalledProcessError) as cause:
            raise ComparisonError(f"zobench failed: {cause}") from cause
