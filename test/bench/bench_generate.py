"""Generating puzzles: speed, threads, memory and levels."""
import json
import os
import re
import shlex
from pathlib import Path

from harness import Bench, Command


def generate(program: Path, options: str, count: int, jobs: int = 1) -> Command:
    return [program, "generate", *options.split(), "--seed", "1", "--count", str(count), "--jobs", str(jobs)]


def sherlock(side: int) -> str:
    return f"--size {side}x{side} --clues sherlock"


def clues_in(bench: Bench, command: Command) -> list[str]:
    """The numbered lines of the files that a command writes, bare or inside JSON."""
    text = bench.output(command)
    if text.startswith("{"):
        text = "".join(json.loads(line)["lp"] for line in text.splitlines())
    return re.findall(r"^\d+\. .*", text, re.MULTILINE)


def against_the_plain_loop(bench: Bench, side: int, count: int, target: float) -> None:
    cluec = generate(bench.cluec, sherlock(side), count)
    plain: Command = [bench.baseline("generate_baseline"), str(side), str(side), str(count)]
    our_clues = len(clues_in(bench, cluec)) / count
    their_clues = sum(int(line.split()[0]) for line in bench.output(plain).splitlines()) / count
    ours, theirs = bench.compare(cluec, plain)
    clues = f"{our_clues:.1f} and {their_clues:.1f} clues"
    bench.faster(f"Generate a {side}x{side}, against a plain CaDiCaL loop ({clues})",
                 ours.cpu / count, theirs.cpu / count, target)


def against_release_1(bench: Bench, work: str, options: str, count: int, target: float = 1) -> None:
    new, old = (generate(program, options, count) for program in (bench.cluec, bench.release_1()))
    clues = clues_in(bench, new)
    assert clues and clues == clues_in(bench, old), f"release 1 makes other puzzles with {options}"
    ours, theirs = bench.compare(new, old, rounds=7)
    bench.faster(f"Generate {work}, against release 1 (the same {len(clues) / count:.1f} clues)",
                 ours.cpu / count, theirs.cpu / count, target)


def other_kinds(bench: Bench) -> None:
    count = 1000
    liars, grid = bench.compare(generate(bench.cluec, "--liars --size 8", count),
                                generate(bench.cluec, sherlock(6), count), rounds=7)
    bench.within("Generate 8 knights and knaves, against a 6x6", liars.cpu / count, grid.cpu / count, 1)
    ours, theirs = bench.compare(*(generate(program, "--dialogue", count)
                                   for program in (bench.cluec, bench.release_1())))
    bench.faster("Generate a whodunit, against release 1", ours.cpu / count, theirs.cpu / count, 1)


def two_jobs(bench: Bench) -> None:
    work = "Generate 4,000 6x6 with two jobs, against one"
    if (os.cpu_count() or 1) < 2:
        bench.report(work, "not run: there is only one core")
        return
    half = shlex.join(map(str, generate(bench.cluec, sherlock(6), 2000)))
    two, one, apart = bench.compare(
        generate(bench.cluec, sherlock(6), 4000, jobs=2), generate(bench.cluec, sherlock(6), 4000),
        ["sh", "-c", f"{half} & {half} --start 2000; wait"], rounds=11)
    bench.faster(work, two.wall, one.wall, 1.8)
    bench.report("The same as two processes, which shows what the cores allow",
                 f"{one.wall / apart.wall:.3g}x faster")


def memory(bench: Bench) -> None:
    few, many = (bench.peak_megabytes(generate(bench.cluec, "--size 3x2 --format jsonl", count, jobs=2))
                 for count in (1000, 1_000_000))
    bench.report("Peak memory to generate 1,000 and 1,000,000 records", f"{few:.1f} MB and {many:.1f} MB",
                 "the same, within 1 MB", many - few <= 1)


def levels(bench: Bench) -> None:
    for level in ("easy", "medium"):
        against_release_1(bench, f"a 6x6 graded {level}", f"{sherlock(6)} --difficulty {level}", 100)


def run(bench: Bench) -> None:
    against_the_plain_loop(bench, 6, 1000, 4)
    against_the_plain_loop(bench, 10, 40, 2)
    against_release_1(bench, "a minimal 6x6", sherlock(6), 2000, 1.6)
    against_release_1(bench, "a minimal 10x10", sherlock(10), 40)
    against_release_1(bench, "a 5x4 as `jsonl`", "--size 5x4 --format jsonl", 2000)
    levels(bench)
    other_kinds(bench)
    two_jobs(bench)
    memory(bench)
