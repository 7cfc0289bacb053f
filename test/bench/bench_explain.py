"""Explaining puzzles, against only solving them."""
import statistics
from pathlib import Path

from bench_solve import PUZZLES, small_puzzles
from harness import Bench, seconds


def against_solving(bench: Bench, name: str, puzzles: list[Path]) -> None:
    costs = [bench.compare([bench.cluec, "explain", puzzle],
                           [bench.cluec, "solve", puzzle])
             for puzzle in puzzles]
    bench.within(f"Explain {name}, against solving it (median)",
                 statistics.median(ours.cpu for ours, _ in costs),
                 statistics.median(solve.cpu for _, solve in costs), 10)


def run(bench: Bench) -> None:
    against_solving(bench, "a minimal 5x5", small_puzzles(bench, "5x5", 41))
    against_solving(bench, "a 5x3 magazine puzzle", small_puzzles(bench, "5x3", 41, "magazine"))
    for size in ("10x10", "12x12"):
        puzzle = PUZZLES / f"grid-{size}.lp"
        cost = bench.run([bench.cluec, "explain", puzzle])
        bench.report(f"Explain a minimal {size}", seconds(cost.cpu))
