"""A compiled puzzle, and the ways to get one."""
import json
import os
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, cast

from . import _native
from ._call import Error, Path, begin, each_encoded, encoded, json_report, needed, path_bytes, report
from ._notebook import puzzle_html
from .types import Checked, Explanation, Reading, Solution, Solved, Strategy, Verdict

Statements = str | Iterable[str]

EVERY_SOLUTION = 2**64 - 1


class Origin(NamedTuple):
    """All that is needed to compile a puzzle again, in any process."""

    path: bytes
    files: dict[bytes, bytes]  # The puzzle and its tables.
    language: str = ""


def compiled(origin: Origin, assume: Statements = (), warn: bool = False) -> _native.Document:
    call = begin()
    call.lend(origin.files, False)
    return needed(call, call.load(origin.path, None, each_encoded(assume), encoded(origin.language)), warn)


class Puzzle:
    """A compiled puzzle, from `load`, `parse` or `read`.

    It never changes, so threads may share it. It pickles together with its tables. Each method is a command,
    and its keywords are that command's flags. A verdict such as "no solution" is a result, not an Error.
    """

    def __init__(self, origin: Origin, document: _native.Document | None = None) -> None:
        self._origin = origin
        self._document = document or compiled(origin)

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (self._origin,)

    def __repr__(self) -> str:
        return f"<cluec.Puzzle {self.title or os.fsdecode(self._origin.path)!r}>"

    def _repr_html_(self) -> str:
        return puzzle_html(self._document)

    def _with(self, assume: Statements = (), language: str | None = None) -> _native.Document:
        if not assume and language is None:
            return self._document
        return compiled(self._origin._replace(language=language or self._origin.language), assume)

    @property
    def title(self) -> str:
        """Empty if the puzzle has none."""
        return self._document.title

    @property
    def source(self) -> str:
        """The text of its `.lp` file."""
        return self._document.source

    def solve(self, *, limit: int = 2, all: bool = False, assume: Statements = (),
              timeout: float | None = None) -> Solved:
        """The verdict, the answers, and up to `limit` solutions, or `all` of them."""
        if limit < 1:
            raise Error(f"limit needs a whole number from 1 up, not {limit}")
        call = begin(timeout)
        most = EVERY_SOLUTION if all else min(limit, EVERY_SOLUTION)
        return cast(Solved, json_report(call, call.solve(self._with(assume), most)))

    def count(self, *, assume: Statements = (), timeout: float | None = None) -> int:
        """The exact number of solutions."""
        call = begin(timeout)
        return int(Decimal(needed(call, call.count(self._with(assume)))))  # `int` refuses a long string.

    def check(self, *, timeout: float | None = None) -> Checked:
        """The writer's report: spare clues, a conflict, or clues to add."""
        call = begin(timeout)
        return cast(Checked, json_report(call, call.check(self._document)))

    def verify(self, answer: Solution | str, *, timeout: float | None = None) -> Verdict:
        """Judges a proposed solution, given as one of `solve`'s or as its JSON."""
        call = begin(timeout)
        text = answer if isinstance(answer, str) else json.dumps(answer)
        return cast(Verdict, json_report(call, call.verify(self._document, encoded(text))))

    def explain(self, *, hint: bool = False, whole: bool = False, assume: Statements = (),
                language: str | None = None, timeout: float | None = None) -> Explanation:
        """The steps that a person would take, or with `hint` only the next."""
        call = begin(timeout)
        return cast(Explanation, json_report(call, call.explain(self._with(assume, language), hint, whole)))

    def dimacs(self, *, other: bool = False, classic: bool = False, timeout: float | None = None) -> str:
        """CNF whose models are the solutions. `other` blocks one of them."""
        call = begin(timeout)
        return report(call, call.dimacs(self._document, other, classic))

    def decode(self, model: str | bytes, *, timeout: float | None = None) -> Solved | Verdict:
        """Reads a SAT solver's output for that CNF. A model that breaks a clue gives a Verdict."""
        call = begin(timeout)
        return cast(Solved | Verdict, json_report(call, call.decode(self._document, encoded(model))))

    def render(self, *, format: str = "html", answers: bool = False, tables: bool = False,
               language: str | None = None, timeout: float | None = None) -> str:
        """A page to play or print, as "html", "markdown" or "text"."""
        return render([self], format=format, answers=answers, tables=tables, language=language,
                      timeout=timeout)

    def strategy(self, *, goal: str = "mean", without: str | Iterable[str] = (),
                 timeout: float | None = None) -> Strategy:
        """The best yes/no questions to find one of the solutions."""
        call = begin(timeout)
        game = needed(call, call.puzzle_game(self._document, each_encoded(without)))
        return cast(Strategy, json_report(call, call.strategy(game, encoded(goal))))


def first_compiled(path: bytes, files: dict[bytes, bytes], may_read_disk: bool, language: str) -> Puzzle:
    call = begin()
    call.lend(files, may_read_disk)
    document = needed(call, call.load(path, None, [], encoded(language)))
    return Puzzle(Origin(path, call.files(), language), document)


def load(path: Path, *, language: str = "") -> Puzzle:
    """Compiles an `.lp` file, whose tables lie beside it. `language` overrides the puzzle's own."""
    return first_compiled(path_bytes(path), {}, True, language)


def parse(text: str | bytes, *, language: str = "",
          tables: Mapping[str, str | bytes] | None = None) -> Puzzle:
    """Compiles the text of an `.lp` file.

    `candidates from` reads from the working directory. With `tables`, which gives the content of each by
    its name, no file is opened: pass `{}` for text that you do not trust.
    """
    files = {encoded(name): encoded(content) for name, content in (tables or {}).items()}
    return first_compiled(b"puzzle.lp", {**files, b"puzzle.lp": encoded(text)}, tables is None, language)


def read(english: str | bytes, *, timeout: float | None = None) -> Puzzle:
    """Reads a puzzle in English.

    It raises Error unless every clue is read, and the result has one solution or settles every question.
    `read_draft` gives what could be read.
    """
    call = begin(timeout)
    is_sound = call.read(encoded(english)) and call.exit_code() == 0
    return parse(json_report(call, is_sound)["lp"], tables={})


def read_draft(english: str | bytes, *, timeout: float | None = None) -> Reading:
    """What `cluec read --json` gives: the `.lp` text, finished or not, and how each clue was read."""
    call = begin(timeout)
    return cast(Reading, json_report(call, call.read(encoded(english))))


def fmt(text: str | bytes) -> str:
    """The text of an `.lp` file in the standard layout."""
    call = begin()
    return needed(call, call.format(encoded(text)))


def render(puzzles: Iterable[Puzzle], *, format: str = "html", answers: bool = False, tables: bool = False,
           title: str = "", easiest_first: bool = False, language: str | None = None,
           timeout: float | None = None) -> str:
    """A book of puzzles. At the back go the walk-throughs with `answers`, or the solutions with `tables`."""
    call = begin(timeout)
    documents = [puzzle._with(language=language) for puzzle in puzzles]
    return report(call, call.render(documents, encoded(format), answers, tables, encoded(title),
                                    easiest_first))


def strategy(table: Path, *, goal: str = "mean", without: str | Iterable[str] = (), names: str = "",
             timeout: float | None = None) -> Strategy:
    """The best yes/no questions to find a row of a table. When time runs out, the best found by then."""
    call = begin(timeout)
    game = needed(call, call.table_game(path_bytes(table), encoded(names), each_encoded(without)))
    return cast(Strategy, json_report(call, call.strategy(game, encoded(goal))))
