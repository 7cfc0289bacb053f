"""Solving and counting, against clingo. Both sides also prove that the solution is the only one."""
import json
import re
from pathlib import Path

from clingo_model import clingo_model
from harness import Bench, Command

PUZZLES = Path(__file__).resolve().parent / "puzzles"


def small_puzzles(bench: Bench, size: str, count: int, clues: str = "sherlock") -> list[Path]:
    lines = bench.output([bench.cluec, "generate", "--size", size, "--clues", clues, "--seed", "1",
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
    *each, batch, tenfold = bench.compare(
        *commands, [bench.cluec, "solve", *puzzles], [bench.cluec, "solve", *puzzles * 10], rounds=11)
    ours, theirs = (sum(cost.cpu for cost in each[side::2]) / len(puzzles) for side in (0, 1))
    bench.faster("Solve 5x5 to 6x6, a process each, against clingo", ours, theirs, 4)
    bench.faster("The same 100 in one call, for each puzzle", batch.cpu / len(puzzles), theirs, 25)
    bench.within("Ten times as many files", tenfold.cpu, batch.cpu, 12)
    peak = bench.peak_megabytes([bench.cluec, "solve", puzzles[-1]])
    bench.report("Peak memory for a 6x6", f"{peak:.1f} MB", "under 20 MB", peak < 20)


def run(bench: Bench) -> None:
    run_small(bench)
    for size in ("10x10", "12x12"):
        puzzle = PUZZLES / f"grid-{size}.lp"
        ours, theirs = bench.compare(
            [bench.cluec, "solve", puzzle], ["clingo", model_of(bench, puzzle), "2"], rounds=21)
        bench.faster(f"Solve a {size}, against clingo", ours.cpu, theirs.cpu, 2)
    puzzle = PUZZLES / "half-a-million.lp"
    enumerate_all: Command = ["clingo", "-q", model_of(bench, puzzle), "0"]
    ours, theirs = bench.compare([bench.cluec, "count", puzzle], enumerate_all)
    solutions = int(bench.output([bench.cluec, "count", puzzle]))
    bench.faster(f"Count {solutions:,} solutions, against clingo's enumeration", ours.cpu, theirs.cpu, 4)
