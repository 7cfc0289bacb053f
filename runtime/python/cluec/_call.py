"""Making one call to the library, and turning its failure into an exception."""
import atexit
import json
import os
import sys
import threading
import warnings
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from . import _native
from .types import Diagnostic

Value = TypeVar("Value")
Path = str | os.PathLike[str]

BAD_INPUT = 2
OUT_OF_TIME = 3

os.register_at_fork(before=_native.close_gate, after_in_parent=_native.open_gate,
                    after_in_child=_native.open_gate)
atexit.register(_native.prepare_exit)


class Error(Exception):
    """Bad input, or a request that cannot be met. Its text is what the command would print.

    `diagnostics` are those of the command's JSON, and `exit_code` is the command's.
    """

    def __init__(self, message: str, diagnostics: Sequence[Diagnostic] = (),
                 exit_code: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.diagnostics = list(diagnostics) or [
            Diagnostic(file="", line=1, column=1, end_line=1, end_column=1, message=message)]
        self.exit_code = exit_code


class Timeout(Error):
    """The `timeout` ran out, and nothing is claimed."""


class PuzzleWarning(UserWarning):
    """The input is accepted, but may not mean what its writer did."""


def encoded(text: str | bytes) -> bytes:
    """Half of a surrogate pair, which a model's reply may well hold, becomes a question mark."""
    if isinstance(text, bytes):
        return text
    if not isinstance(text, str):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return text.encode("utf-8", "replace")


def each_encoded(texts: str | Iterable[str]) -> list[bytes]:
    """For a flag that may be repeated."""
    return [encoded(text) for text in ([texts] if isinstance(texts, str) else texts)]


def path_bytes(path: Path) -> bytes:
    """To the library "-" is standard input, and a path ends at its first zero byte."""
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error("a path cannot hold a zero byte")
    return b"./-" if name == b"-" else name


def check_timeout(timeout: float | None) -> None:
    if timeout is not None and not timeout > 0:
        raise Error(f"timeout needs a positive number of seconds, not {timeout}")


def begin(timeout: float | None = None) -> _native.Call:
    """A call on this thread, whose time starts now."""
    check_timeout(timeout)
    return _native.Call(timeout, threading.current_thread() is threading.main_thread())


def failure(call: _native.Call) -> Error:
    kind = Timeout if call.exit_code() == OUT_OF_TIME else Error
    return kind(call.messages(False).rstrip(), json.loads(call.diagnostics()), call.exit_code())


def warn_caller(text: str) -> None:
    """The warning points at the first line outside this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, PuzzleWarning, stacklevel=level)


def needed(call: _native.Call, value: Value | None, warn: bool = True) -> Value:
    """The value of a piece of work, or else its failure is raised."""
    if value is None:
        raise failure(call)
    if warn and (text := call.messages(True)):
        warn_caller(text.rstrip())
    return value


def report(call: _native.Call, succeeded: bool) -> str:
    needed(call, succeeded or None)
    return call.report()


def json_report(call: _native.Call, succeeded: bool) -> Any:
    return json.loads(report(call, succeeded))
