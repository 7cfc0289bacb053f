"""Question trees: the exact search against a plain memoised one, its reach, and how greedy scales."""
import json
import random
from pathlib import Path

from harness import Bench, Command

QUESTIONS = 20
MOST_CARDS = 64_000
# Each question's chance of a yes is drawn from the range. Rare features make for harder proofs.
Chances = tuple[float, float]
EVEN = (0.5, 0.5)
UNEVEN = (0.1, 0.5)


def random_table(bench: Bench, cards: int, questions: int, chances: Chances, seed: int = 1) -> Path:
    draw = random.Random(seed)
    columns = []
    for _ in range(questions):
        chance = draw.uniform(*chances)
        columns.append(draw.choices("10", (chance, 1 - chance), k=cards))
    lines = ["name," + ",".join(f"q{question}" for question in range(questions))]
    lines += [f"c{card}," + ",".join(cells) for card, cells in enumerate(zip(*columns))]
    return bench.write(f"table-{cards}.csv", "\n".join(lines) + "\n")


def strategy(bench: Bench, table: Path, goal: str) -> Command:
    return [bench.cluec, "strategy", table, "--goal", goal, "--format", "json"]


def run_against_plain_search(bench: Bench, goal: str, field: str) -> None:
    ours = theirs = 0.0
    tables = [(chances, seed) for chances in (EVEN, UNEVEN, (0.2, 0.2)) for seed in (1, 2)]
    for chances, seed in tables:
        table = random_table(bench, 60, QUESTIONS, chances, seed)
        plain: Command = [bench.baseline("plain_question_search"), table, goal]
        if json.loads(bench.output(strategy(bench, table, goal)))[field] != int(bench.output(plain)):
            raise RuntimeError(f"the searches disagree on {goal}, with chances {chances} and seed {seed}")
        costs = bench.compare(strategy(bench, table, goal), plain, rounds=3)
        ours += costs[0].cpu / len(tables)
        theirs += costs[1].cpu / len(tables)
    bench.faster(f"Best {goal} for 60 cards by {QUESTIONS} questions, against a plain memoised search",
                 ours, theirs, 5)


def run_reach(bench: Bench, goal: str, name: str, chances: Chances) -> None:
    """Doubles the table until ten seconds bring no proof."""
    solved, cards = 0, 250
    while cards <= MOST_CARDS:
        table = random_table(bench, cards, QUESTIONS, chances)
        result = json.loads(bench.output([*strategy(bench, table, goal), "--timeout", "10"]))
        if not result["optimal"]:
            break
        solved, cards = result["candidates"], cards * 2
    bench.report(f"Largest table of {QUESTIONS} {name} questions with its best {goal} proved in 10 s",
                 f"{solved:,} cards" + (", the most tried" if cards > MOST_CARDS else ""))


def run(bench: Bench) -> None:
    for goal, field in (("mean", "total"), ("worst", "worst")):
        run_against_plain_search(bench, goal, field)
        run_reach(bench, goal, "even", EVEN)
        run_reach(bench, goal, "uneven", UNEVEN)
    small, large = bench.compare(*(strategy(bench, random_table(bench, cards, 100, UNEVEN), "greedy")
                                   for cards in (10_000, 100_000)), rounds=3)
    bench.within("Greedy for 100,000 cards by 100 questions, against a tenth of the cards",
                 large.cpu, small.cpu, 15)
