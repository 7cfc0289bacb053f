"""A full check of a puzzle, against clingo merely solving it."""
import statistics
from pathlib import Path

from bench_solve import PUZZLES, model_of, small_puzzles
from harness import Bench, seconds


def check_and_solve(bench: Bench, puzzle: Path) -> list[float]:
    costs = bench.compare([bench.cluec, "check", puzzle], ["clingo", model_of(bench, puzzle), "2"], rounds=3)
    return [cost.cpu for cost in costs]


def run(bench: Bench) -> None:
    rows = []
    for puzzle in small_puzzles(bench, "6x6", 20):
        # Without its last clue, a minimal puzzle has several solutions.
        lines = puzzle.read_text(encoding="utf-8").splitlines(keepends=True)
        del lines[max(number for number, line in enumerate(lines) if line[0].isdigit())]
        loose = bench.write("loose.lp", "".join(lines))
        rows.append(check_and_solve(bench, puzzle) + check_and_solve(bench, loose))
    ours, theirs, ours_loose, theirs_loose = (statistics.fmean(column) for column in zip(*rows))
    bench.faster("Check a 6x6 in full, against clingo solving it", ours, theirs, 1)
    bench.faster("The same with a clue missing", ours_loose, theirs_loose, 1)
    large, = bench.compare([bench.cluec, "check", PUZZLES / "grid-12x12.lp"], rounds=3)
    bench.report("Check a 12x12 in full", seconds(large.cpu))
