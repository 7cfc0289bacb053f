"""Solving puzzles with sets, families and liars."""
import re
import statistics

from bench_cliffs import growth
from bench_solve import model_of, small_puzzles
from harness import Bench, Command

# Well-known hard Sudokus, row by row. The first two are by Arto Inkala.
SUDOKUS = ("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
           "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
           "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1")

SUDOKU_RULES = """unknown cell(1..9, 1..9): 1..9
every r in 1..9: all_different(c in 1..9: cell(r, c))
every c in 1..9: all_different(r in 1..9: cell(r, c))
every a in 0..2, b in 0..2: all_different(r in 1..3, c in 1..3: cell(3 * a + r, 3 * b + c))
"""

# Exactly one for each cell, and for each digit in each row, column and box, as cluec's own encoding has.
SUDOKU_FOR_CLINGO = """n(1..9). box(R,C,(R-1)/3*3+(C-1)/3) :- n(R), n(C).
1 { cell(R,C,V) : n(V) } 1 :- n(R), n(C).
:- n(R), n(V), not 1 { cell(R,C,V) : n(C) } 1.
:- n(C), n(V), not 1 { cell(R,C,V) : n(R) } 1.
:- B=0..8, n(V), not 1 { cell(R,C,V) : box(R,C,B) } 1.
#show cell/3.
"""


def run_examples(bench: Bench) -> None:
    wider = re.compile(r"^(set|cycle|pool|given|define) |^(unknown|flag) \w+(\(| of | in )", re.MULTILINE)
    examples = [path for path in sorted((bench.root / "examples").glob("*.lp"))
                if wider.search(path.read_text(encoding="utf-8"))]
    commands: list[Command] = [[bench.cluec, "solve", path] for path in examples]
    commands += [["clingo", model_of(bench, path), "2"] for path in small_puzzles(bench, "6x6", 10)]
    costs = [cost.cpu for cost in bench.compare(*commands, rounds=11)]
    bench.faster(f"Solve the median of {len(examples)} wider examples, against clingo on a 6x6",
                 statistics.median(costs[:len(examples)]), statistics.median(costs[len(examples):]), 4)


def run_sudokus(bench: Bench) -> None:
    commands: list[Command] = []
    for number, digits in enumerate(SUDOKUS):
        givens = [(at // 9 + 1, at % 9 + 1, digit) for at, digit in enumerate(digits) if digit != "."]
        ours: Command = [bench.cluec, "solve", bench.write(
            f"sudoku-{number}.lp", SUDOKU_RULES + "".join(f"cell({r}, {c}) = {v}\n" for r, c, v in givens))]
        theirs: Command = ["clingo", bench.write(
            f"sudoku-{number}.asp",
            SUDOKU_FOR_CLINGO + "".join(f"cell({r},{c},{v}).\n" for r, c, v in givens)), "2"]
        if "only solution" not in bench.output(ours) or not re.search(r"Models +: 1\n", bench.output(theirs)):
            raise RuntimeError(f"Sudoku {number} does not have one solution for both programs")
        commands += ours, theirs
    costs = [cost.cpu for cost in bench.compare(*commands, rounds=11)]
    bench.faster(f"Solve and prove a hard Sudoku, against clingo (mean of {len(SUDOKUS)})",
                 statistics.fmean(costs[::2]), statistics.fmean(costs[1::2]), 3)


def families(members: int) -> list[str]:
    return [f"flag on(1..{members})\non(1)\nevery i in 1..{members - 1}: on(i) xor on(i + 1)\n",
            f"unknown colour(1..{members}): red, green, blue\n"
            f"every i in 1..{members - 1}: colour(i) is not colour(i + 1)\n"]


def run(bench: Bench) -> None:
    run_examples(bench)
    run_sudokus(bench)
    growth(bench, "Solve a family of 50,000, against 5,000", "solve", families(5000), families(50_000), 13)
