"""The results, as typed dictionaries. Each has the fields of a command's JSON.

A field that is not always there stands in a base class with `total=False`.
"""
from __future__ import annotations

from typing import Literal, TypedDict

Status = Literal["unique", "multiple", "none"]
Difficulty = Literal["easy", "medium", "hard", "expert"]


class _DiagnosticExtras(TypedDict, total=False):
    help: str


class Diagnostic(_DiagnosticExtras):
    """Lines and columns count from 1, and columns count characters. The end is just after the text."""

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    message: str


class _SolutionExtras(TypedDict, total=False):
    left_out: dict[str, list[str]]


class Solution(_SolutionExtras):
    """Values are strings, as declared."""

    grid: list[dict[str, str]]
    unknowns: dict[str, str]


class _AnswerExtras(TypedDict, total=False):
    possible: list[str]
    truncated: bool
    message: str
    witness: Solution


class Answer(_AnswerExtras):
    """The value is None unless it is settled."""

    ask: str
    value: str | None


class Solved(TypedDict):
    """From `solve` and `decode`."""

    file: str
    title: str
    status: Status
    solutions: list[Solution]
    answers: list[Answer]


class _SlipExtras(TypedDict, total=False):
    together: bool


class Slip(_SlipExtras):
    """A small change to a clue that would mend the puzzle."""

    line: int
    instead: str
    status: Status


class Unmet(TypedDict):
    """An `expect` that some solution breaks."""

    line: int
    ruled_out: bool
    because: list[int]


class Shortage(TypedDict):
    """So many things must differ, and there are fewer values."""

    needed: int
    room: int


class _CheckedExtras(TypedDict, total=False):
    redundant: list[int]
    removable: list[int]
    unjudged: list[int]
    conflict: list[int]
    shortage: Shortage
    count: int | None
    suggestions: list[str]


class Checked(Solved, _CheckedExtras):
    """From `check`. Statements go by their first line, and the status decides which fields there are."""

    slips: list[Slip]
    unmet: list[Unmet]


class Verdict(TypedDict):
    """From `verify`."""

    file: str
    status: Literal["correct", "wrong"]
    broken: list[int]
    unlisted: list[str]


class _StepExtras(TypedDict, total=False):
    contradiction: bool
    suppose: str
    steps: list[Step]
    remaining: int | str | None


class Step(_StepExtras):
    """The facts follow from the declarations, the clues on `lines` and the premises."""

    rule: str
    text: str
    lines: list[int]
    premises: list[str]
    facts: list[str]


class Mistake(TypedDict):
    """Assumptions that the clues on `lines` rule out."""

    assumptions: list[str]
    lines: list[int]


class OpenChoice(TypedDict):
    """Something that the clues leave open."""

    name: str
    possible: list[str] | None


class _ExplanationExtras(TypedDict, total=False):
    score: float | None
    answers: list[Answer]
    wrong: list[Mistake]
    open: list[OpenChoice]


class Explanation(_ExplanationExtras):
    """From `explain`."""

    file: str
    status: Status
    difficulty: Difficulty | None
    steps: list[Step]


class ReadClue(TypedDict):
    """The statement is None if the clue was not read."""

    label: str
    text: str
    statement: str | None
    alternatives: list[str]
    note: str | None


class Reading(TypedDict):
    """From `read_draft`."""

    file: str
    status: str
    lp: str
    clues: list[ReadClue]
    questions: list[ReadClue]


class Tree(TypedDict, total=False):
    """A question with its two branches, or a leaf with names."""

    question: str
    yes: Tree
    no: Tree
    names: list[str]


class Depths(TypedDict):
    """How many questions a tree asks."""

    total: int
    mean: float
    least: int
    worst: int


class _StrategyExtras(TypedDict, total=False):
    name_column: str


class Strategy(Depths, _StrategyExtras):
    """From `strategy`."""

    candidates: int
    optimal: bool
    lower_bound: int
    information_bound: float
    greedy: Depths
    tree: Tree


class _RecordExtras(TypedDict, total=False):
    choices: list[str]
    choice: str
    difficulty: Difficulty
    score: float
    steps: list[Step]
    minimal: bool


class Record(_RecordExtras):
    """From `generate`. Puzzles that differ only in names, wording or order have the same `key`."""

    id: int
    lp: str
    text: str
    solution: Solution
    question: str | None
    answer: str | None
    key: str


class Survey(TypedDict):
    """From `survey`."""

    trials: int
    solved: int
    knowers: dict[str, int]
    turns: dict[str, int]


class ReadGrid(TypedDict):
    """A cell is None if the reply leaves it open."""

    grid: list[dict[str, str | None]]


class Score(TypedDict):
    """From `score`. `read` is what the final answer was taken to be."""

    id: int
    correct: bool
    credit: float
    read: str | ReadGrid | None


class Entry(TypedDict):
    """An item of a Dataset."""

    question: str
    answer: str
    metadata: Record
