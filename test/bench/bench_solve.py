"""Solving and counting, against clingo. Both sides also prove that the solution is the only one."""
import json
import re
import statistics
from pathlib import Path

from clingo_model import clingo_model
from harness import Bench, Command

PUZZLES = Path(__file__).resolve().parent / "puzzles"


def small_puzzles(bench: Bench, size: str, count: int, clues: str = "sherlock") -> list[Path]:
    """Written by release 1, so that it can read them too. No option of the solver was tuned on this seed."""
    lines = bench.output([bench.release_1(), "generate", "--size", size, "--clues", clues, "--seed", "1",
                          "--count", str(count), "--format", "jsonl"]).splitlines()
    return [bench.write(f"{size}-{clues}-{number}.lp", json.loads(line)["lp"])
            for number, line in enumerate(lines)]


def model_of(bench: Bench, puzzle: Path) -> Path:
    """The puzzle for clingo, once both programs agree on how many solutions it has."""
    model = bench.write(puzzle.stem + ".asp", clingo_model(puzzle.read_text(encoding="utf-8")))
    theirs = re.findall(r"Models +: (\d+)", bench.output(["clingo", "-q", model, "0"]))
    if theirs != bench.output([bench.cluec, "count", puzzle]).split():
        raise RuntimeError(f"clingo and cluec disagree on {puzzle.name}")
    return model


def run_small(bench: Bench) -> None:
    puzzles = [path for size in ("5x5", "5x6", "6x5", "6x6") for path in small_puzzles(bench, size, 25)]
    commands: list[Command] = []
    for path in puzzles:
        commands += [bench.cluec, "solve", path], ["clingo", model_of(bench, path), "2"]
    *each, batch, tenfold, earlier = bench.compare(
        *commands, [bench.cluec, "solve", *puzzles], [bench.cluec, "solve", *puzzles * 10],
        [bench.release_1(), "solve", *puzzles], rounds=11)
    ours, theirs = (sum(cost.cpu for cost in each[side::2]) / len(puzzles) for side in (0, 1))
    bench.faster("Solve 5x5 to 6x6, a process each, against clingo", ours, theirs, 4)
    bench.faster("The same 100 in one call, for each puzzle, against release 1",
                 batch.cpu / len(puzzles), earlier.cpu / len(puzzles), 1.5)
    bench.within("Ten times as many files", tenfold.cpu, batch.cpu, 12)
    peak = bench.peak_megabytes([bench.cluec, "solve", puzzles[-1]])
    bench.report("Peak memory for a 6x6", f"{peak:.1f} MB", "under 20 MB", peak < 20)


def run_large(bench: Bench, size: str, target: float) -> None:
    commands: list[Command] = []
    for path in small_puzzles(bench, size, 10):
        commands += [bench.cluec, "solve", path], ["clingo", model_of(bench, path), "2"]
    costs = [cost.cpu for cost in bench.compare(*commands)]
    bench.faster(f"Solve a {size}, against clingo (mean of 10)",
                 statistics.fmean(costs[::2]), statistics.fmean(costs[1::2]), target)


def run(bench: Bench) -> None:
    run_small(bench)
    run_large(bench, "10x10", 2)
    run_large(bench, "12x12", 5)
    puzzle = PUZZLES / "half-a-million.lp"
    enumerate_all: Command = ["clingo", "-q", model_of(bench, puzzle), "0"]
    ours, theirs = bench.compare([bench.cluec, "count", puzzle], enumerate_all)
    solutions = int(bench.output([bench.cluec, "count", puzzle]))
    bench.faster(f"Count {solutions:,} solutions, against clingo's enumeration", ours.cpu, theirs.cpu, 4)
