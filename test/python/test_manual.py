"""Runs the `python` and `pycon` blocks of each page of the manual, in order and in a folder of their own."""
import doctest
import importlib.util
import os
import re
import shutil
import tempfile
import unittest
from typing import Any

from support import ROOT

BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def missing_imports(code: str) -> list[str]:
    return [name for name in re.findall(r"^import (\w+)", code, re.MULTILINE)
            if importlib.util.find_spec(name) is None]


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        shutil.copytree(ROOT / "examples", f"{folder.name}/examples")
        os.chdir(folder.name)

    def run_block(self, kind: str, code: str, names: dict[str, Any]) -> None:
        if kind == "python":
            if missing := missing_imports(code):
                self.skipTest(f"{missing[0]} is not installed")
            exec(code, names)
            return
        session = doctest.DocTestParser().get_doctest(code, names, "manual", None, 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False)
        self.assertEqual(runner.run(session, clear_globs=False).failed, 0)
        names.update(session.globs)

    def test_examples_work_as_shown(self) -> None:
        blocks = 0
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
            names: dict[str, Any] = {"__name__": "__main__"}
            for kind, code in BLOCK.findall(page.read_text(encoding="utf-8")):
                blocks += 1
                with self.subTest(page=page.name, code=code):
                    self.run_block(kind, code, names)
        self.assertGreater(blocks, 5)
