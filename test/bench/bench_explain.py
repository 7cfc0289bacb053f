"""Explaining puzzles: its time against solving them and against release 1, and its length."""
import json
import statistics
from pathlib import Path

from bench_cliffs import SUMS, cryptarithm
from bench_solve import PUZZLES, small_puzzles
from harness import Bench


def small_grids(bench: Bench, name: str, puzzles: list[Path]) -> None:
    costs = [bench.compare([bench.cluec, "explain", puzzle], [bench.cluec, "solve", puzzle],
                           [bench.release_1(), "explain", puzzle])
             for puzzle in puzzles]
    ours, solve, before = (statistics.median(cost.cpu for cost in column) for column in zip(*costs))
    bench.within(f"Explain {name}, against solving it (median)", ours, solve, 10)
    bench.within(f"Explain {name}, against release 1 (median)", ours, before, 1)


def large_grid(bench: Bench, size: str) -> None:
    puzzle = PUZZLES / f"grid-{size}.lp"
    ours, before = bench.compare(
        [bench.cluec, "explain", puzzle], [bench.release_1(), "explain", puzzle], rounds=3)
    bench.within(f"Explain a minimal {size}, against release 1", ours.cpu, before.cpu, 1)


def cryptarithms(bench: Bench, command: str) -> None:
    paths = [bench.write(f"sum-{number}.lp", cryptarithm(equation)) for number, equation in enumerate(SUMS)]
    einstein, *costs = bench.compare(*bench.on_each(command, [bench.einstein, *paths]))
    bench.within(f"{command.capitalize()} a cryptarithm, against Einstein's riddle (slowest of {len(paths)})",
                 max(cost.cpu for cost in costs), einstein.cpu, 500)


def longest_walk_through(bench: Bench) -> None:
    most_words = 1500
    lines = bench.output([bench.cluec, "generate", "--size", "5x3", "--clues", "magazine",
                          "--difficulty", "hard", "--seed", "1", "--count", "100",
                          "--format", "jsonl"]).splitlines()
    paths = [bench.write(f"hard-{number}.lp", json.loads(line)["lp"]) for number, line in enumerate(lines)]
    words = [len(bench.output([bench.cluec, "explain", "--whole", path]).split()) for path in paths]
    bench.report("Words in the walk-throughs of 100 hard 5x3 magazine puzzles",
                 f"median {statistics.median(words):.0f}, longest {max(words)}",
                 f"at most {most_words}", max(words) <= most_words)


def run(bench: Bench) -> None:
    small_grids(bench, "a minimal 5x5", small_puzzles(bench, "5x5", 41))
    small_grids(bench, "a 5x3 magazine puzzle", small_puzzles(bench, "5x3", 41, "magazine"))
    for size in ("10x10", "12x12"):
        large_grid(bench, size)
    for command in ("explain", "render"):
        cryptarithms(bench, command)
    longest_walk_through(bench)
