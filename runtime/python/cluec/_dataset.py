"""A data set in the convention of reasoning-gym."""
import json
from array import array
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, overload

from ._call import Path, begin, json_report
from ._generate import Flag, Records, request_for, score
from ._puzzle import Puzzle
from .types import Entry, Record


def entry_for(record: Record) -> Entry:
    answer = record["answer"] or json.dumps(record["solution"], ensure_ascii=False)
    return Entry(question=record["text"], answer=record.get("choice", answer), metadata=record)


class Dataset(Sequence[Entry]):
    """`count` puzzles, each made when it is asked for. The other keywords are those of `generate`.

    An entry's `question` is the whole puzzle, and its `metadata` is the record. Its `answer` is the right
    letter if there are choices, and the solution as JSON if the puzzle asks nothing. With `distinct`, every
    puzzle is made once at the start, to find which to keep. It pickles, and works after `fork`.
    """

    def __init__(self, draft: Puzzle | Path | None = None, *, count: int, seed: int | None = None,
                 jobs: int | None = None, **flags: Flag) -> None:
        self._jobs = jobs
        request = request_for(draft, {**flags, "seed": seed, "count": count})
        self._generator, self._request = request.prepared()
        self._numbers: Sequence[int] = range(self._generator.start, self._generator.start + count)
        if self._generator.distinct:
            self._numbers = array("Q", (record["id"] for record in Records(self._generator, jobs)))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._request, self._numbers, self._jobs

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._request, self._numbers, self._jobs = state
        self._generator = self._request.prepared(warn=False)[0]

    @property
    def seed(self) -> int:
        """The one in use, whether given or picked."""
        return self._generator.seed

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...

    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self._entry(number) for number in self._numbers[index]]
        return self._entry(self._numbers[index])

    def __iter__(self) -> Iterator[Entry]:
        """Unlike indexing, this uses every core."""
        return map(entry_for, Records(self._generator, self._jobs))

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """The credit, from 0 to 1, for a free-text answer to an entry."""
        return score(entry["metadata"], answer)["credit"]

    def _entry(self, number: int) -> Entry:
        call = begin()
        return entry_for(json_report(call, call.records(self._generator, number, 1)))
