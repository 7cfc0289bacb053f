"""Puzzles that stall a plain encoding or search, each against an easy one or a smaller one of its kind."""
import json
import statistics
from pathlib import Path

from harness import Bench, seconds

SUMS = ("SATURN + URANUS + NEPTUNE + PLUTO = PLANETS", "DONALD + GERALD = ROBERT",
        "FORTY + TEN + TEN = SIXTY", "EARTH + AIR + FIRE + WATER = NATURE", "CROSS + ROADS = DANGER")


def cryptarithm(equation: str) -> str:
    words = [word for word in equation.split() if word.isalpha()]
    letters = ", ".join(f"d{letter}" for letter in sorted(set("".join(words))))
    values = [" + ".join(f"{10 ** place} * d{letter}" for place, letter in enumerate(reversed(word)))
              for word in words]
    return "\n".join([f"unknown {letters}: 0..9", f"all_different({letters})",
                      *(f"d{word[0]} != 0" for word in words),
                      f"{' + '.join(values[:-1])} = {values[-1]}", ""])


def all_different(count: int, values: int) -> str:
    return f"unknown x(1..{count}): 1..{values}\nall_different(i in 1..{count}: x(i))\n"


def chain(flags: int, link: str) -> str:
    return f"flag f(1..{flags})\nevery i in 1..{flags - 1}: {link}\n"


def checked(bench: Bench, name: str, text: str, status: str) -> Path:
    """Writes a puzzle, and makes sure that it gets the right verdict."""
    path = bench.write(f"{name}.lp", text)
    if json.loads(bench.output([bench.cluec, "solve", "--json", path]))["status"] != status:
        raise RuntimeError(f"the status of {name} is not {status}")
    return path


def slowest_against_einstein(bench: Bench, work: str, texts: list[str], status: str, target: float) -> None:
    paths = [checked(bench, f"cliff-{number}", text, status) for number, text in enumerate(texts)]
    einstein, *costs = bench.compare(*bench.on_each("solve", [bench.einstein, *paths]), rounds=11)
    bench.within(f"{work}, against Einstein's riddle (slowest of {len(texts)})",
                 max(cost.cpu for cost in costs), einstein.cpu, target)


def growth(bench: Bench, work: str, command: str, small: list[str], large: list[str], target: float) -> None:
    paths = [bench.write(f"growth-{number}.lp", text) for number, text in enumerate(small + large)]
    costs = [cost.cpu for cost in bench.compare(*bench.on_each(command, paths), rounds=3)]
    bench.within(work, sum(costs[len(small):]), sum(costs[:len(small)]), target)


def check_large_grids(bench: Bench) -> None:
    times, unjudged, clues = [], 0, 0
    for seed in ("1", "2", "3"):
        source = bench.output([bench.cluec, "generate", "--size", "20x20", "--seed", seed])
        path = bench.write("20x20.lp", source)
        unjudged += len(json.loads(bench.output([bench.cluec, "check", "--json", path])).get("unjudged", []))
        clues += sum(line[:1].isdigit() for line in source.splitlines())
        times.append(bench.run([bench.cluec, "check", path]).cpu)
    bench.report("Check a 20x20 (median of 3)",
                 f"{seconds(statistics.median(times))}, with {unjudged} of {clues} clues unjudged")


def run(bench: Bench) -> None:
    slowest_against_einstein(bench, "Solve a cryptarithm", [cryptarithm(text) for text in SUMS], "unique", 25)
    crowds = [all_different(20, 19), all_different(20, 20) + "every i in 1..20: x(i) != 7\n",
              all_different(20, 25) + "every i in 1..20: x(i) <= 19\n",
              "unknown x(1..20): 1..19\nevery i in 1..20, j in 1..20 where i < j: x(i) != x(j)\n"]
    slowest_against_einstein(bench, "Refute 20 different unknowns in 19 values", crowds, "none", 10)
    wide = "unknown a, b: 1..1000000\n"
    slowest_against_einstein(bench, "Ask for values up to a million",
                             [wide + "ask a, a + b\n", wide + "a < b\nask a, b - a\n"], "multiple", 100)
    growth(bench, "Solve `all_different` of 300, against 100", "solve",
           [all_different(100, 100), all_different(100, 110)],
           [all_different(300, 300), all_different(300, 330)], 15)
    links = ("f(i) or f(i + 1)", "if f(i) then f(i + 1)")
    growth(bench, "Count a chain of 10,000 flags, against 1,000", "count",
           [chain(1000, link) for link in links], [chain(10_000, link) for link in links], 13)
    check_large_grids(bench)
