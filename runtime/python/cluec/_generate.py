"""Generating records, and scoring replies to them."""
import json
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from . import _native
from ._batches import Batches, usable_cores
from ._call import Error, Path, begin, check_timeout, encoded, json_report, needed, path_bytes
from ._puzzle import Puzzle
from .types import Record, Score, Survey

Flag = str | int | bool | os.PathLike[str] | Sequence[str | int] | None

MOST_JOBS = 1024
MOST_RECORDS = 10**15  # The command's limit, up to which any reader of JSON keeps an id exact.


def flag_text(value: Flag) -> bytes:
    if isinstance(value, os.PathLike):
        return path_bytes(value)
    if isinstance(value, (list, tuple)):
        return b",".join(map(flag_text, value))
    return b"" if value is True else encoded(str(value))


def command_flags(flags: Mapping[str, Flag]) -> dict[bytes, bytes]:
    """A flag that is None or False is not given."""
    return {encoded(name): flag_text(value) for name, value in flags.items()
            if value is not None and value is not False}


class Request(NamedTuple):
    """All that is needed to prepare a run again, in any process."""

    flags: dict[bytes, bytes]
    draft: bytes | None
    files: dict[bytes, bytes]

    def prepared(self, warn: bool = True) -> tuple[_native.Generator, "Request"]:
        """Also gives the request with its seed and its files filled in."""
        call = begin()
        call.lend(self.files, True)
        generator = needed(call, call.prepare(self.flags, self.draft), warn)
        flags = {**self.flags, b"seed": flag_text(generator.seed)}
        return generator, Request(flags, self.draft, call.files())


def request_for(draft: Puzzle | Path | None, flags: Mapping[str, Flag]) -> Request:
    if flags.get("format", "jsonl") != "jsonl":
        raise Error("generate gives records, which hold the other formats as `lp` and `text`")
    given = command_flags({**flags, "format": "jsonl"})
    if isinstance(draft, Puzzle):
        return Request(given, draft._origin.path, draft._origin.files)
    return Request(given, None if draft is None else path_bytes(draft), {})


class Records(Iterator[Record]):
    """The iterator that `generate` returns. `seed` is the one in use, whether given or picked."""

    def __init__(self, generator: _native.Generator, jobs: int | None = None,
                 timeout: float | None = None) -> None:
        self._left = 0
        if jobs is not None and not 1 <= jobs <= MOST_JOBS:
            raise Error(f"jobs needs a whole number from 1 to {MOST_JOBS}, not {jobs}")
        check_timeout(timeout)
        self.seed = generator.seed
        self._keys = _native.DistinctKeys() if generator.distinct else None
        tries = MOST_RECORDS if generator.distinct else generator.count
        self._batches = Batches(generator, range(generator.start, generator.start + tries),
                                jobs or usable_cores(), timeout and time.monotonic() + timeout)
        self._left = generator.count

    def __next__(self) -> Record:
        try:
            while self._left > 0 and (record := self._batches.take()):
                if self._is_wanted(record):
                    self._left -= 1
                    return record
        except BaseException:  # Ctrl-C must stop the threads too.
            self._batches.pause()
            raise
        self.close()
        raise StopIteration

    def __del__(self) -> None:
        if hasattr(self, "_batches"):
            self.close()

    def close(self) -> None:
        """Ends the run early. Dropping the iterator does the same."""
        self._left = 0
        self._batches.pause()

    def _is_wanted(self, record: Record) -> bool:
        if self._keys is None:
            return True
        call = begin()
        return needed(call, call.admit(self._keys, int(record["key"], 16)))


def generate(draft: Puzzle | Path | None = None, *, count: int | None = 1, seed: int | None = None,
             jobs: int | None = None, timeout: float | None = None, **flags: Flag) -> Records:
    """The records of `cluec generate --format jsonl`, made lazily and on every core.

    The keywords are the command's flags: `size`, `clues`, `difficulty`, `theme`, `language`, `grade`,
    `steps`, `choices`, `split`, `distinct`, `start`, `liars`, `spies`, `mystery`, `dialogue`, `suspects` and
    `lines`. A switch takes True, and a list may be a Python list. `count=None` never ends. A `draft` is a
    puzzle to finish. Bad flags raise Error at once.
    """
    request = request_for(draft, {**flags, "seed": seed, "count": MOST_RECORDS if count is None else count})
    return Records(request.prepared()[0], jobs, timeout)


def survey(trials: int, *, timeout: float | None = None, **flags: Flag) -> Survey:
    """How often a random whodunit works out, as by `cluec generate --dialogue --survey`."""
    call = begin(timeout)
    return cast(Survey, json_report(call, call.survey(
        command_flags({**flags, "dialogue": True, "survey": trials}))))


def score(record: Mapping[str, Any] | str, reply: str | None) -> Score:
    """Reads the final answer in a free-text reply, and holds it against a record or its line of JSON.

    A reply that hedges, lists several answers, denies its own or repeats the puzzle earns nothing.
    """
    line = record if isinstance(record, str) else json.dumps(dict(record), ensure_ascii=False)
    call = begin()
    return cast(Score, json_report(call, call.score(encoded(line), encoded(reply or ""))))
