"""Dialogues, each as a whole process."""
from bench_solve import PUZZLES, small_puzzles
from harness import Bench


def children(count: int, view: str) -> str:
    """All are muddy, and each sees the others' faces or only how many of them are muddy."""
    return (f"set child: 1..{count}\nflag muddy(child)\n"
            f"every c in child: c sees {view}(d in child where d != c: muddy(d))\n"
            f"some c in child: muddy(c)\nrepeat {count - 1} times\n"
            "  every c in child: c doesn't know muddy(c)\nend\n"
            "ask count(c in child: muddy(c))\n")


def expect(bench: Bench, command: list[str], wanted: str) -> None:
    if wanted not in bench.output(command):
        raise RuntimeError(f"{' '.join(command)} did not print {wanted!r}")


def run(bench: Bench) -> None:
    solve = [str(bench.cluec), "solve"]
    classic, version = bench.compare(
        [*solve, bench.root / "examples" / "sum-and-product.lp"], [bench.cluec, "--version"], rounds=200)
    bench.within("Sum and Product, against `cluec --version`", classic.cpu, version.cpu, 2.5)

    large = [*solve, str(PUZZLES / "sum-and-product-1685.lp")]
    by_hand = [str(bench.baseline("sum_and_product_loop"))]
    expect(bench, [*large, "--json"], '"possible":["13","61"]')
    expect(bench, by_hand, "4 13\n4 61\n")
    ours, theirs = bench.compare(large, by_hand, rounds=11)
    bench.within("Sum and Product to 1685, against a hand-written loop", ours.cpu, theirs.cpu, 6)
    peak = bench.peak_megabytes(large)
    bench.report("Its peak memory", f"{peak:.0f} MB", "under 200 MB", peak < 200)

    ours, grid = bench.compare(
        [*solve, PUZZLES / "too-many-to-list.lp"], [*solve, *small_puzzles(bench, "6x6", 1)], rounds=21)
    bench.within("A dialogue over 10^18 grids, against solving a 6x6", ours.cpu, grid.cpu, 100)

    muddy = [*solve, str(bench.write("muddy.lp", children(100, "each")))]
    islanders = [*solve, str(bench.write("islanders.lp", children(30, "count")))]
    by_hand = [str(bench.baseline("muddy_children_loop"))]
    expect(bench, [*muddy, "--json"], '"value":"100"')
    expect(bench, [*islanders, "--json"], '"value":"30"')
    expect(bench, by_hand, "1 left after 99 rounds")
    ours, theirs, counting = bench.compare(muddy, by_hand, islanders, rounds=3)
    bench.within("100 muddy children, against a hand-written BuDDy loop", ours.cpu, theirs.cpu, 5)
    peak = bench.peak_megabytes(muddy)
    bench.report("Their peak memory", f"{peak:.0f} MB", "under 500 MB", peak < 500)
    bench.faster("30 islanders who each see a count, against the 100 children", counting.cpu, ours.cpu, 1)
