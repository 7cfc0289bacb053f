"""Explaining puzzles, against only solving them."""
import json
import statistics
from pathlib import Path

from harness import Bench, seconds


def generated(bench: Bench, size: str, clues: str) -> list[Path]:
    lines = bench.output([bench.cluec, "generate", "--size", size, "--clues",
                          clues, "--seed", "1", "--count", "41",
                          "--format", "jsonl"]).splitlines()
    return [bench.write(f"explain-{clues}-{number}.lp", json.loads(line)["lp"])
            for number, line in enumerate(lines)]


def against_solving(bench: Bench, name: str, puzzles: list[Path]) -> None:
    costs = [bench.compare([bench.cluec, "explain", puzzle],
                           [bench.cluec, "solve", puzzle])
             for puzzle in puzzles]
    bench.within(f"Explain {name}, against solving it (median)",
                 statistics.median(ours.cpu for ours, _ in costs),
                 statistics.median(solve.cpu for _, solve in costs), 10)


def run(bench: Bench) -> None:
    against_solving(bench, "a minimal 5x5",
                    generated(bench, "5x5", "sherlock"))
    against_solving(bench, "a 5x3 magazine puzzle",
                    generated(bench, "5x3", "magazine"))
    for size in ("10x10", "12x12"):
        puzzle = bench.root / "test" / "bench" / "puzzles" / f"grid-{size}.lp"
        cost = bench.run([bench.cluec, "explain", puzzle])
        bench.report(f"Explain a minimal {size}", seconds(cost.cpu))
