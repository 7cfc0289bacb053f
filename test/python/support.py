"""What the tests of the Python package share. $CLUEC names the program that it is compared with."""
import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EINSTEIN = ROOT / "examples/einstein.lp"

# Its solutions cannot all be listed in any useful time.
ENDLESS = "unknown a, b, c, d: 1..1000\n"


def command(*words: str | Path, given: str = "") -> str:
    return subprocess.run([os.environ["CLUEC"], *words], input=given, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, encoding="utf-8").stdout


def command_json(*words: str | Path, given: str = "") -> list[Any]:
    return [json.loads(line) for line in command(*words, given=given).split("\n")[:-1]]


def script(text: str) -> subprocess.CompletedProcess[str]:
    """Runs Python in a process of its own, which may crash or hang."""
    return subprocess.run([sys.executable, "-c", textwrap.dedent(text)], capture_output=True, text=True,
                          timeout=120)
