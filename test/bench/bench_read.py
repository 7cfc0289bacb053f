"""Reading puzzles in English, against solving them."""
import json
import statistics
from pathlib import Path

from harness import Bench


def records(bench: Bench, clues: str, count: int) -> list[dict[str, str]]:
    lines = bench.output([bench.cluec, "generate", "--size", "6x6", "--clues", clues,
                          "--theme", "any", "--seed", "1", "--count", str(count),
                          "--format", "jsonl"])
    return [json.loads(line) for line in lines.splitlines()]


def readable(bench: Bench, name: str, english: str) -> Path:
    """The text as a file, once it is known to be read in full."""
    path = bench.write(name, english)
    if json.loads(bench.output([bench.cluec, "read", path, "--json"]))["status"] != "unique":
        raise RuntimeError(f"{name} is not read in full")
    return path


def against_solving(bench: Bench, clues: str) -> None:
    costs = [bench.compare([bench.cluec, "read", readable(bench, "english.txt", record["text"])],
                           [bench.cluec, "solve", bench.write("formal.lp", record["lp"])])
             for record in records(bench, clues, 21)]
    bench.within(f"Read a 6x6 {clues} puzzle, against solving it (median)",
                 statistics.median(read.cpu for read, _ in costs),
                 statistics.median(solve.cpu for _, solve in costs), 10)


def ladder(clues: int) -> str:
    """A puzzle of 100 rows with that many different clues, of which the first 99 settle it."""
    names = [f"{first}{second}" for first in "BDFGKLMPRT" for second in
             ("ab", "ek", "im", "op", "uz", "av", "eb", "ik", "om", "uv")]
    pairs = [(first, first + gap) for gap in range(1, 100) for first in range(100 - gap)]
    lines = [f"{number + 1}. {names[first]} finished exactly {second - first} places ahead of "
             f"{names[second]}." for number, (first, second) in enumerate(pairs[:clues])]
    return "\n".join([f"Runners: {', '.join(names)}", *lines, ""])


def run(bench: Bench) -> None:
    against_solving(bench, "mixed")
    against_solving(bench, "magazine")
    long, short = (readable(bench, f"{clues}.txt", ladder(clues)) for clues in (4000, 400))
    many, few = bench.compare([bench.cluec, "read", long], [bench.cluec, "read", short], rounds=3)
    bench.within("Read 4,000 clues, against 400", many.cpu, few.cpu, 12)
