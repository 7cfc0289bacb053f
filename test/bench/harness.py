"""What every benchmark shares: running programs side by side, and reporting."""
import os
import resource
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

# cluec's verdicts, and clingo's for "no more models".
NORMAL_EXITS = (0, 1, 10, 20, 30)
RELEASE_1 = "ccf5d1b"


@dataclass(frozen=True)
class Cost:
    """Seconds that a whole process took."""

    cpu: float
    wall: float


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(value: float) -> str:
    if value >= 1:
        return f"{value:.2f} s"
    return f"{value * 1000:.{2 if value < 0.01 else 0}f} ms"


class Bench:
    """Runs the programs, and prints a table row for each figure."""

    def __init__(self, root: Path, build: Path, scratch: Path) -> None:
        self.root = root
        self.build = build
        self.scratch = scratch
        self.cluec = build / "cluec"
        self.einstein = root / "examples" / "einstein.lp"
        self.missed: list[str] = []

    def baseline(self, name: str) -> Path:
        """The program that is built from test/bench/NAME.cpp."""
        return self.build / "test" / "bench" / name

    def release_1(self) -> Path:
        """The program as first released, built once from its commit."""
        folder = self.build / "release-1"
        program = folder / "build" / "cluec"
        if not program.exists():
            folder.mkdir(exist_ok=True)
            archive = subprocess.check_output(["git", "-C", str(self.root), "archive", RELEASE_1])
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            subprocess.run([folder / "run", "--version"], stdout=subprocess.DEVNULL, check=True)
        return program

    def on_each(self, command: str, puzzles: Sequence[Path]) -> list[Command]:
        return [[self.cluec, command, puzzle] for puzzle in puzzles]

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text, encoding="utf-8")
        return path

    def output(self, command: Command) -> str:
        """What a command prints, so that its work can be checked."""
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode not in NORMAL_EXITS:
            raise RuntimeError(f"{command[0]} failed: {done.stderr}")
        return done.stdout

    def run(self, command: Command) -> Cost:
        words = [str(word) for word in command]
        discard = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0)
                   for stream in (1, 2)]
        cpu, wall = cpu_of_children(), time.perf_counter()
        pid = os.posix_spawnp(words[0], words, os.environ,
                              file_actions=discard)
        code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        cost = Cost(cpu_of_children() - cpu, time.perf_counter() - wall)
        if code not in NORMAL_EXITS:
            raise RuntimeError(f"{' '.join(words[:4])} exited with {code}")
        return cost

    def compare(self, *commands: Command, rounds: int = 5) -> list[Cost]:
        """Median costs. The commands take turns, to share any noise."""
        runs = [[self.run(command) for command in commands]
                for _ in range(rounds)]
        return [Cost(statistics.median(cost.cpu for cost in costs),
                     statistics.median(cost.wall for cost in costs))
                for costs in zip(*runs)]

    def peak_megabytes(self, command: Command) -> float:
        # A child of this process would start out with Python's own peak.
        report = self.scratch / "peak.txt"
        self.run(["time", "-f", "%M", "-o", report, *command])
        return int(report.read_text().split()[-1]) * 1024 / 1e6

    def report(self, work: str, measured: str, target: str = "",
               met: bool = True) -> None:
        if not met:
            self.missed.append(work)
        verdict = target if met else f"{target} (missed)"
        print(f"| {work} | {measured} | {verdict} |", flush=True)

    def faster(self, work: str, ours: float, theirs: float,
               target: float) -> None:
        """Reports that we should be at least `target` times as fast."""
        self.report(
            work,
            f"{seconds(ours)} against {seconds(theirs)}: "
            f"{theirs / ours:.3g}x faster",
            f"at least {target:g}x", theirs / ours >= target)

    def within(self, work: str, ours: float, yardstick: float,
               target: float) -> None:
        """Reports that we should take at most `target` times as long."""
        self.report(
            work,
            f"{seconds(ours)} against {seconds(yardstick)}: "
            f"{ours / yardstick:.3g}x as long",
            f"at most {target:g}x", ours / yardstick <= target)
