"""Runs every bench_NAME.py, or those named, and prints a Markdown table."""
import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent


def main() -> int:
    known = sorted(path.stem.removeprefix("bench_")
                   for path in FOLDER.glob("bench_*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=", ".join(known))
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    arguments = parser.parse_args()
    for name in set(arguments.names) - set(known):
        parser.error(f"there is no benchmark '{name}'")

    print("| Work | Measured | Target |\n|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(ROOT, arguments.build.resolve(), Path(scratch))
        for name in arguments.names or known:
            importlib.import_module(f"bench_{name}").run(bench)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
