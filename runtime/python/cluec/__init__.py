"""Solves, checks, explains, generates and scores logic puzzles.

    puzzle = cluec.load("einstein.lp")
    puzzle.solve()["answers"][0]["value"]

    for record in cluec.generate(size="5x4", seed=1, count=1000):
        cluec.score(record, "It must be Elena.")["correct"]

Keywords are the flags of the `cluec` command, and results are its JSON, as described in `cluec.types`.
Calls release the GIL, and stop on Ctrl-C.
"""
from . import _native, types
from ._call import Error, PuzzleWarning, Timeout
from ._dataset import Dataset
from ._generate import Records, generate, score, survey
from ._puzzle import Puzzle, fmt, load, parse, read, read_draft, render, strategy

__version__: str = _native.version

__all__ = ["Dataset", "Error", "Puzzle", "PuzzleWarning", "Records", "Timeout", "fmt", "generate", "load",
           "parse", "read", "read_draft", "render", "score", "strategy", "survey", "types"]

# Tracebacks and pickles then use the public names.
for _public in (Dataset, Error, Puzzle, PuzzleWarning, Records, Timeout):
    _public.__module__ = __name__
