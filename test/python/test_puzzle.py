"""A puzzle's methods give what the commands give."""
import pickle
import random
import subprocess
import tempfile
import types
import typing
import unittest
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cluec
from support import EINSTEIN, ENDLESS, ROOT, command, command_json

LOOSE = "positions seat: 1..2\npool guest: Ann, Bob, Cy\nAnn is 1\nask could(Cy is_used), guest of 2\n"
CONFLICT = "flag a\na\nnot a\n"
ENGLISH = """There are three houses in a row.
Name: Ann, Bob, Cy
Pet: cat, dog, fish
1. Ann lives in the first house.
2. Bob is directly left of Cy.
3. Cy has the cat.
4. Ann does not have the dog.
"""


def fits(value: Any, kind: Any) -> bool:
    """Whether a value is of a type, with every required field and no other."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if typing.is_typeddict(kind):
        fields = typing.get_type_hints(kind)
        return (isinstance(value, dict) and kind.__required_keys__ <= value.keys() <= fields.keys()
                and all(fits(member, fields[name]) for name, member in value.items()))
    if origin in (typing.Union, types.UnionType):
        return any(fits(value, argument) for argument in arguments)
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, dict):
        return isinstance(value, origin) and all(
            fits(member, arguments[-1]) for member in (value.values() if origin is dict else value))
    return isinstance(value, kind)


class SameAsTheCommand(unittest.TestCase):
    def test_reports(self) -> None:
        for path in (EINSTEIN, ROOT / "examples/cheryls-birthday.lp"):
            puzzle = cluec.load(path)
            self.assertEqual([puzzle.solve()], command_json("solve", path, "--json"))
            self.assertEqual([puzzle.check()], command_json("check", path, "--json"))
            self.assertEqual([puzzle.explain(hint=True, language="de")],
                             command_json("explain", path, "--json", "--hint", "--language", "de"))
            self.assertEqual(puzzle.dimacs(other=True), command("dimacs", path, "--other"))
            self.assertEqual(puzzle.render(answers=True), command("render", path, "--answers"))
            self.assertEqual(cluec.fmt(path.read_bytes()), command("fmt", path, "-o", "-"))

    def test_a_book(self) -> None:
        paths = [EINSTEIN, ROOT / "examples/cheryls-birthday.lp"]
        book = cluec.render(map(cluec.load, paths), format="markdown", tables=True, title="Two")
        self.assertIn("# Two", book)
        self.assertEqual(book, command("render", *paths, "--format=markdown", "--tables", "--title=Two"))

    def test_strategy(self) -> None:
        faces = ROOT / "examples/faces.csv"
        self.assertEqual([cluec.strategy(faces, goal="worst", without="Hugo")], command_json(
            "strategy", faces, "--goal", "worst", "--without", "Hugo", "--format", "json"))
        self.assertEqual(cluec.parse(LOOSE).strategy()["candidates"], 2)

    def test_diagnostics(self) -> None:
        with self.assertRaises(cluec.Error) as caught:
            cluec.parse("flag rain\nrian\n")
        expected = command_json("solve", "-", "--json", given="flag rain\nrian\n")[0]["diagnostics"]
        self.assertEqual(caught.exception.diagnostics, [{**entry, "file": "puzzle.lp"} for entry in expected])
        self.assertIn("did you mean `rain`", str(caught.exception))


class Results(unittest.TestCase):
    def test_have_the_declared_types(self) -> None:
        einstein = cluec.load(EINSTEIN)
        record = next(cluec.generate(size="3x2", seed=1, choices=3, grade=True, steps=True))
        cases: list[tuple[Any, Any]] = [
            (einstein.verify(einstein.solve()["solutions"][0]), cluec.types.Verdict),
            (einstein.explain(assume="German is house 1"), cluec.types.Explanation),
            (cluec.strategy(ROOT / "examples/faces.csv"), cluec.types.Strategy),
            (cluec.read_draft(ENGLISH), cluec.types.Reading),
            (cluec.survey(3, size="3x2", seed=1), cluec.types.Survey),
            (record, cluec.types.Record), (cluec.score(record, "A"), cluec.types.Score)]
        for puzzle in (einstein, cluec.parse(LOOSE), cluec.parse(CONFLICT),
                       cluec.load(ROOT / "examples/cheryls-birthday.lp")):
            cases += [(puzzle.solve(), cluec.types.Solved), (puzzle.check(), cluec.types.Checked),
                      (puzzle.explain(), cluec.types.Explanation)]
        for value, kind in cases:
            self.assertTrue(fits(value, kind), f"{kind.__name__}: {value}")
        self.assertFalse(fits({**record, "id": "0"}, cluec.types.Record))

    def test_a_verdict_is_no_error(self) -> None:
        self.assertEqual(cluec.parse(CONFLICT).check()["conflict"], [2, 3])

    def test_assumptions_and_lists(self) -> None:
        puzzle = cluec.parse("unknown x: 1..9\n")
        self.assertEqual(len(puzzle.solve(all=True, assume=["x > 2", "x < 8"])["solutions"]), 5)
        self.assertEqual(puzzle.count(assume="x > 2"), 7)
        self.assertEqual(puzzle.count(), 9)

    def test_a_count_of_thousands_of_digits(self) -> None:
        self.assertTrue(cluec.parse("unknown x(1..750): 1..1000000\n").count() == 10**4500)

    def test_decoding_a_solvers_model(self) -> None:
        puzzle = cluec.load(EINSTEIN)
        model = subprocess.run(["cadical"], input=puzzle.dimacs().encode(), stdout=subprocess.PIPE).stdout
        self.assertEqual(puzzle.decode(model), puzzle.solve())

    def test_reading_english(self) -> None:
        self.assertEqual(cluec.read(ENGLISH).count(), 1)
        with self.assertRaisesRegex(cluec.Error, "twice"):
            cluec.read(ENGLISH + "5. Bob sneezes twice as often as Cy.\n")

    def test_a_notebook_shows_the_table_with_names_as_text(self) -> None:
        page = cluec.parse('positions seat: 1..2\ncategory tag: "<b>", x\nx is 2\n')._repr_html_()
        self.assertIn("<th>seat</th><th>tag</th>", page)
        self.assertIn("<tr><td>1</td><td>&lt;b&gt;</td></tr>", page)
        self.assertIn("no solution", cluec.parse(CONFLICT)._repr_html_())


class Tables(unittest.TestCase):
    SOURCE = 'candidates from "t.csv"\nhat is red\n'
    TABLE = "name,hat\nAnn,red\nBob,blue\n"

    def test_a_pickle_carries_them(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "t.csv").write_text(self.TABLE)
            Path(folder, "t.lp").write_text(self.SOURCE)
            puzzle = cluec.load(Path(folder, "t.lp"))
        copy = pickle.loads(pickle.dumps(puzzle))
        self.assertEqual(copy.solve(assume="name is Ann"), puzzle.solve())

    def test_given_tables_shut_out_the_disk(self) -> None:
        self.assertEqual(cluec.parse(self.SOURCE, tables={"t.csv": self.TABLE}).count(), 1)
        faces = f'candidates from "{ROOT}/examples/faces.csv"\n'
        self.assertEqual(cluec.parse(faces).count(), 24)
        self.assertRaisesRegex(cluec.Error, "no table", cluec.parse, faces, tables={})


class BadInput(unittest.TestCase):
    def test_raises_an_error_that_pickles(self) -> None:
        puzzle = cluec.parse(LOOSE)
        calls: list[Callable[[], object]] = [
            lambda: cluec.load("no such file.lp"), lambda: cluec.load("a\0b"), lambda: cluec.load("-"),
            lambda: cluec.load("\udcff"), lambda: cluec.parse(b"\0\xff"), lambda: cluec.render([]),
            lambda: cluec.parse(LOOSE, language="xx"), lambda: puzzle.solve(limit=0),
            lambda: puzzle.count(timeout=float("nan")), lambda: puzzle.verify("{"),
            lambda: puzzle.decode("v 1"), lambda: puzzle.strategy(goal="best"), lambda: cluec.read(b"\0"),
            lambda: cluec.load(EINSTEIN).render(format="pdf"), lambda: cluec.score("7", "x")]
        for call in calls:
            with self.assertRaises(cluec.Error) as caught:
                call()
            self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).diagnostics[0],
                             caught.exception.diagnostics[0])

    def test_a_timeout_claims_nothing(self) -> None:
        self.assertRaises(cluec.Timeout, cluec.parse(ENDLESS).solve, all=True, timeout=0.05)

    def test_a_warning_points_at_the_caller(self) -> None:
        with self.assertWarnsRegex(cluec.PuzzleWarning, "4.50") as caught:
            cluec.parse("unknown preis: 4,50, 5,75\n")
        self.assertEqual(caught.filename, __file__)

    def test_mangled_puzzles_are_solved_or_refused(self) -> None:
        source, dice, refused = EINSTEIN.read_bytes(), random.Random(1), 0
        for _ in range(100):
            at = dice.randrange(len(source))
            try:
                with warnings.catch_warnings():
                    warnings.simplefilter("ignore")
                    cluec.parse(source[:at] + dice.randbytes(1) + source[at + dice.randrange(30):]).solve()
            except cluec.Error as error:
                self.assertNotIn("fault in cluec", str(error))
                refused += 1
        self.assertTrue(0 < refused < 100)
