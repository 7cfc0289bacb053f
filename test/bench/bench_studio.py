"""A full check in the studio's WebAssembly engine, against the program."""
import json
import statistics

from bench_solve import small_puzzles
from harness import Bench, seconds


def run(bench: Bench) -> None:
    page = bench.build / "studio.html"
    if not page.exists():
        bench.report("The studio", "not measured; `./run studio` builds it")
        return
    puzzles = small_puzzles(bench, "6x6", 20)
    timed = json.loads(bench.output([
        "env", f"CLUEC_BUILD={bench.build}", "node", bench.root / "test/studio/time_checks.js", *puzzles]))
    if timed["reports"] != [bench.output([bench.cluec, "check", puzzle]) for puzzle in puzzles]:
        raise RuntimeError("the studio's reports differ from the program's")
    native = statistics.fmean(bench.compare([bench.cluec, "check", puzzle])[0].cpu for puzzle in puzzles)
    bench.within("Check a 6x6 in WebAssembly, against the native process",
                 timed["median"] / len(puzzles), native, 3)
    bench.report("The same in a new engine, over its first 20 checks", seconds(timed["first"] / len(puzzles)))
    megabytes = page.stat().st_size / 1e6
    bench.report("The size of the studio", f"{megabytes:.2f} MB", "under 5 MB", megabytes < 5)
