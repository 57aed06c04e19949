"""The outcome of a comparison, as Markdown."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Row:
    oracle: str
    threads: int
    peer_ns: dict[str, float]
    zobench_ns: float | None
    zobench_best_round_ns: float | None
    best_peer: str = field(init=False)
    ratio: float | None = field(init=False)
    best_round_ratio: float | None = field(init=False)

    def __post_init__(self) -> None:
        self.best_peer = min(self.peer_ns, key=self.peer_ns.__getitem__)
        self.ratio = self._over(self.zobench_ns)
        self.best_round_ratio = self._over(self.zobench_best_round_ns)

    def _over(self, ns: float | None) -> float | None:
        return None if ns is None else self.peer_ns[self.best_peer] / ns


@dataclass
class Results:
    setup: dict[str, str]
    rows: list[Row]

    def markdown(self) -> str:
        peers = list(dict.fromkeys(peer for row in self.rows for peer in row.peer_ns))
        header = ["Oracle", "Threads", *peers, "Best peer"]
        if any(row.ratio is not None for row in self.rows):
            header += ["zobench", "Best peer / zobench", "zobench's best round", "Best peer / best round"]
        table = [header, ["---"] * len(header), *(_cells(row, peers) for row in self.rows)]
        lines = [f"| {' | '.join(cells)} |" for cells in table]
        return "\n".join([*lines, "", *(f"- {key}: {value}" for key, value in self.setup.items())])


def _cells(row: Row, peers: Iterable[str]) -> list[str]:
    times = (_duration(row.peer_ns[peer]) if peer in row.peer_ns else "" for peer in peers)
    cells = [f"`{row.oracle}`", str(row.threads), *times, row.best_peer]
    if row.zobench_ns is not None:
        cells += [_duration(row.zobench_ns), f"{row.ratio:.2f}x"]
    if row.zobench_best_round_ns is not None:
        cells += [_duration(row.zobench_best_round_ns), f"{row.best_round_ratio:.2f}x"]
    return cells


def _duration(ns: float) -> str:
    for unit, size in ("ns", 1), ("us", 1e3), ("ms", 1e6):
        if ns < 999.5 * size:
            return f"{ns / size:.3g} {unit}"
    return f"{ns / 1e9:.3g} s"
