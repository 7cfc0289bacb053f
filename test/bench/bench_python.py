"""Generating from Python, against the command."""
import sys

from harness import Bench, Command

PROGRAM = """
import sys
sys.path.insert(0, sys.argv[1])
import cluec
size, count = sys.argv[2], int(sys.argv[3])
print(sum(1 for record in cluec.generate(size=size, seed=1, count=count)))
"""


def run(bench: Bench) -> None:
    package = bench.build / "python"
    for size, count in (("5x4", 20_000), ("6x6", 10_000)):
        work = f"Generate {count:,} {size} records from Python, against the command"
        if not any(package.glob("cluec/_native.*.so")):
            bench.report(work, "not run: the Python package is not built", "at most 1.3x", False)
            continue
        program: Command = [sys.executable, "-B", "-c", PROGRAM, package, size, str(count)]
        assert bench.output(program) == f"{count}\n"
        python, command = bench.compare(
            program, [bench.cluec, "generate", "--size", size, "--seed", "1", "--count", str(count),
                      "--format", "jsonl"], rounds=3)
        bench.within(work, python.wall, command.wall, 1.3)
