"""The survey of random whodunits, against generating grids."""
import json

from harness import Bench

TRIALS = 100_000
# The share solved by a separate implementation, and three standard errors of
# the difference between two surveys of this many trials.
EXPECTED_SHARE = 26.05
TOLERANCE = 0.6


def run(bench: Bench) -> None:
    generate = [str(bench.cluec), "generate", "--seed", "1"]
    survey = [*generate, "--dialogue", "--size", "5x3",
              "--survey", str(TRIALS)]
    grids = [*generate, "--size", "6x6", "--clues", "sherlock",
             "--count", "2000", "--jobs", "1"]

    solved = json.loads(bench.output([*survey, "--json"]))["solved"]
    share = 100 * solved / TRIALS
    bench.report("Share of random 5x3 whodunits solved", f"{share:.2f}%",
                 f"{EXPECTED_SHARE}% ± {TOLERANCE}",
                 abs(share - EXPECTED_SHARE) <= TOLERANCE)

    ours, yardstick = bench.compare(survey, grids, rounds=3)
    bench.within("100,000 survey trials, against 2,000 6x6 puzzles",
                 ours.cpu, yardstick.cpu, 1)
