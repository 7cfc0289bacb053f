"""Scoring replies: speed, memory and long replies."""
import json
from pathlib import Path
from typing import Any

from harness import Bench, Command


def reasoned_reply(record: dict[str, Any], size: int) -> str:
    """About `size` bytes of reasoning, dense with the puzzle's names, and then the right answer."""
    rows = [list(row.values()) for row in record["solution"]["grid"]]
    thoughts = "".join(
        f"If {row[1]} were next to {rows[i - 1][2]}, clue {i + 1} would fail, so {row[1]} goes with "
        f"{row[-1]} and not with {rows[i - 1][-1]}.\n" for i, row in enumerate(rows))
    return f"{(thoughts * (size // len(thoughts) + 1))[:size]}\n\nAnswer: {record['answer']}"


def scoring(bench: Bench, puzzles: Path, records: list[Any], size: int) -> Command:
    """The command, once it is seen to find every answer."""
    replies = bench.write(f"replies-{size}.jsonl", "".join(
        json.dumps({"id": record["id"], "reply": reasoned_reply(record, size)}) + "\n" for record in records))
    command: Command = [bench.cluec, "score", puzzles, replies]
    assert bench.output(command).count('"correct":true') == len(records)
    return command


def memory(bench: Bench) -> None:
    def peak(count: int) -> float:
        puzzles = bench.scratch / "many.jsonl"
        bench.run([bench.cluec, "generate", "--size", "3x2", "--seed", "1", "--count", str(count),
                   "--format", "jsonl", "-o", puzzles])
        replies = bench.write("many-replies.jsonl", "".join(
            f'{{"id": {number}, "reply": "It must be Elena."}}\n' for number in range(count)))
        return bench.peak_megabytes([bench.cluec, "score", puzzles, replies])

    few, many = peak(1000), peak(1_000_000)
    bench.report("Peak memory to score 1,000 and 1,000,000 records", f"{few:.1f} MB and {many:.1f} MB",
                 "the same, within 1 MB", many - few <= 1)


def run(bench: Bench) -> None:
    count = 2000
    generate: Command = [bench.cluec, "generate", "--size", "6x6", "--seed", "1", "--count", str(count),
                         "--jobs", "1"]
    lines = bench.output([*generate, "--format", "jsonl"])
    puzzles = bench.write("puzzles.jsonl", lines)
    records = [json.loads(line) for line in lines.splitlines()]

    score, make = bench.compare(scoring(bench, puzzles, records, 2048), generate)
    bench.within("Score a 2 KB reply to a 6x6, against generating one", score.cpu / count,
                 make.cpu / count, 1)
    long, short = bench.compare(*(scoring(bench, puzzles, records[:1], size) for size in (10**7, 10**6)))
    bench.within("Score a 10 MB reply, against one of 1 MB", long.cpu, short.cpu, 12)
    memory(bench)
