"""Generating grid puzzles: speed, threads, memory and levels."""
import os
import shlex

from harness import Bench, Command


def generate(bench: Bench, size: str, count: int, *more: str,
             jobs: int = 1) -> Command:
    return [bench.cluec, "generate", "--size", size, "--clues", "sherlock",
            "--seed", "1", "--count", str(count), "--jobs", str(jobs), *more]


def against_the_plain_loop(bench: Bench, side: int, count: int,
                           target: float) -> None:
    size = f"{side}x{side}"
    plain: Command = [bench.baseline("generate_baseline"), str(side),
                      str(side), str(count)]
    ours, theirs = bench.compare(generate(bench, size, count), plain)
    bench.faster(f"Generate a {size}, against a plain CaDiCaL loop",
                 ours.cpu / count, theirs.cpu / count, target)


def two_jobs(bench: Bench) -> None:
    work = "Generate 4,000 6x6 with two jobs, against one"
    if (os.cpu_count() or 1) < 2:
        bench.report(work, "not run: there is only one core")
        return
    half = shlex.join(map(str, generate(bench, "6x6", 2000)))
    two, one, apart = bench.compare(
        generate(bench, "6x6", 4000, jobs=2), generate(bench, "6x6", 4000),
        ["sh", "-c", f"{half} & {half} --start 2000; wait"], rounds=11)
    bench.faster(work, two.wall, one.wall, 1.8)
    bench.report("The same as two processes, which shows what the cores allow",
                 f"{one.wall / apart.wall:.3g}x faster")


def memory(bench: Bench) -> None:
    few, many = (
        bench.peak_megabytes(
            generate(bench, "5x4", count, "--format", "jsonl", jobs=2))
        for count in (1000, 100_000))
    bench.report("Peak memory for 1,000 and 100,000 puzzles",
                 f"{few:.1f} MB and {many:.1f} MB", "the same, within 1 MB",
                 many - few <= 1)


def levels(bench: Bench) -> None:
    count = 200
    for level in ("easy", "medium"):
        graded, plain = bench.compare(
            generate(bench, "6x6", count, "--difficulty", level),
            generate(bench, "6x6", count))
        bench.within(f"Generate a 6x6 graded {level}, against ungraded",
                     graded.cpu / count, plain.cpu / count, 20)


def run(bench: Bench) -> None:
    against_the_plain_loop(bench, 6, 1000, 4)
    against_the_plain_loop(bench, 10, 40, 2)
    two_jobs(bench)
    memory(bench)
    levels(bench)
