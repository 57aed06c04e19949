"""Checks that the Python peers and zobench give the same values, then times them side by side."""

import argparse
import json
import platform
import re
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path

import checks
import libraries
import problems
import timing
from oracles import ALL, REAL_VALUED, ComparisonError
from reference import Reference
from results import Results, Row
from zobench import Timings, Zobench


@dataclass(frozen=True)
class Comparison:
    problem: problems.Problem
    peers: Sequence[libraries.Library]
    zobench: Zobench | None
    oracles: Sequence[str]
    thread_counts: Sequence[int]

    def check(self) -> None:
        expected = checks.answers(Reference(self.problem), self.problem, self.oracles)
        for threads in self.thread_counts:
            if self.zobench:
                _progress("Checking zobench", threads)
                checks.check_zobench(self.zobench, self.problem, self.oracles, threads)
            for peer in self.peers:
                _progress(f"Checking {peer.name}", threads)
                found = peer.run(checks.answers, self.problem, self.oracles, threads)
                checks.require_agreement(peer.name, found, expected)

    def time(self, repeats: int) -> Results:
        """Times every side in turn, so many times over, and keeps the lowest figure of each."""
        results = Results(self._setup(), [])
        for threads in self.thread_counts:
            theirs: dict[str, list[dict[str, float]]] = {peer.name: [] for peer in self.peers}
            ours: list[Timings] = []
            for _ in range(repeats):
                for peer in self.peers:
                    _progress(f"Timing {peer.name}", threads)
                    times = peer.run(timing.nanoseconds, self.problem, self.oracles, threads)
                    theirs[peer.name].append(times)
                if self.zobench:
                    _progress("Timing zobench", threads)
                    ours.append(self.zobench.time(self.oracles, threads))
                    results.setup |= ours[-1].setup
            results.rows.extend(_lowest(oracle, threads, theirs, ours) for oracle in self.oracles)
        return results

    def _setup(self) -> dict[str, str]:
        versions = (f"{peer.name} {version(peer.package)}" for peer in self.peers)
        return {
            "Data": f"{self.problem.title}, {self.problem.n} x {self.problem.d}",
            "CPU": platform.machine(),  # zobench, if it runs, supplies the model.
            "Libraries": ", ".join([f"Python {platform.python_version()}", *versions]),
            "BLAS": libraries.describe_blas(),
        }


def _lowest(oracle: str, threads: int, theirs: dict[str, list[dict[str, float]]], ours: list[Timings]) -> Row:
    return Row(
        oracle,
        threads,
        {peer: min(ns[oracle] for ns in runs) for peer, runs in theirs.items() if oracle in runs[0]},
        min((run.mean_ns[oracle] for run in ours), default=None),
        min((run.best_round_ns[oracle] for run in ours), default=None),
    )


def _progress(action: str, threads: int) -> None:
    print(f"{action}, threads = {threads}", file=sys.stderr)


def _digits(text: str) -> tuple[int, int]:
    pair = re.fullmatch(r"(\d+),(\d+)", text)
    if not pair or int(pair[1]) == int(pair[2]):
        raise argparse.ArgumentTypeError("give two different classes, such as 3,5")
    return int(pair[1]), int(pair[2])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path, metavar="DIR", help="folder of IDX files, such as MNIST's")
    source.add_argument("--synthetic", choices=libraries.FOR_SYNTHETIC, help="generated real-valued data")
    parser.add_argument("--digits", type=_digits, default=(3, 5), metavar="A,B", help="default: 3,5")
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2], metavar="T", help="default: 1 2")
    parser.add_argument("--oracles", nargs="+", choices=ALL, metavar="NAME", help=f"any of {', '.join(ALL)}")
    parser.add_argument("--repeats", type=int, default=1, metavar="N", help="keep the lowest of N timings")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the results here")
    parser.add_argument("--peers-only", action="store_true", help="leave zobench out")
    return parser


def _prepare(options: argparse.Namespace, scratch: Path) -> Comparison:
    """Raises ValueError for bad usage or input."""
    offered = REAL_VALUED if options.synthetic else ALL
    oracles = options.oracles or offered
    if not set(oracles) <= set(offered):
        raise ValueError(f"--synthetic compares only {', '.join(REAL_VALUED)}")
    if min(options.threads) < 1:
        raise ValueError("--threads must be at least 1")
    if options.repeats < 1:
        raise ValueError("--repeats must be at least 1")
    if options.json and (options.json.is_dir() or not options.json.parent.is_dir()):
        raise ValueError(f"--json: {options.json} is not a file in an existing folder")
    peers: Sequence[libraries.Library]
    if options.synthetic:
        problem, peers = problems.generate(options.synthetic), libraries.FOR_SYNTHETIC[options.synthetic]
        file = scratch / f"{options.synthetic}.libsvm"
        if not options.peers_only:
            problems.write_libsvm(problem, file)
        data_options = ["--data", str(file)]
    else:
        problem, peers = problems.read_idx(options.data, options.digits), libraries.FOR_IMAGES
        data_options = ["--data", str(options.data.resolve()), "--digits", "{},{}".format(*options.digits)]
    return Comparison(
        problem,
        [peer for peer in peers if set(peer.oracles) & set(oracles)],
        None if options.peers_only else Zobench(data_options, scratch),
        list(dict.fromkeys(oracles)),
        list(dict.fromkeys(options.threads)),
    )


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="zobench-peers-") as scratch:
        try:
            comparison = _prepare(options, Path(scratch))
        except ValueError as error:
            parser.exit(2, f"{error}\n")
        try:
            comparison.check()
            results = comparison.time(options.repeats)
        except ComparisonError as error:
            parser.exit(1, f"{error}\n")
    print(results.markdown())
    if options.json:
        options.json.write_text(json.dumps(asdict(results), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
