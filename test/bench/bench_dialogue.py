"""Dialogues, each as a whole process."""
from bench_solve import PUZZLES, small_puzzles
from harness import Bench, seconds


def muddy_children(count: int) -> str:
    children = [f"c{number}" for number in range(count)]
    lines = [f"flag {', '.join(children)}", " or ".join(children)]
    lines += [f"Child {child} sees {', '.join(other for other in children if other != child)}"
              for child in children]
    lines += [f"repeat {count - 1} times",
              " and ".join(f"Child {child} doesn't know {child}" for child in children),
              "end",
              " and ".join(f"Child {child} knows {child}" for child in children)]
    return "\n".join(lines) + "\n"


def expect(bench: Bench, command: list[str], wanted: str) -> None:
    if wanted not in bench.output(command):
        raise RuntimeError(f"{' '.join(command)} did not print {wanted!r}")


def run(bench: Bench) -> None:
    solve = [str(bench.cluec), "solve"]
    classic, version = bench.compare(
        [*solve, bench.root / "examples" / "sum-and-product.lp"], [bench.cluec, "--version"], rounds=200)
    bench.within("Sum and Product, against `cluec --version`", classic.cpu, version.cpu, 3)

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

    muddy = [*solve, str(bench.write("muddy.lp", muddy_children(20)))]
    expect(bench, muddy, "c19 = true\n\nThis is the only solution.")
    peak = bench.peak_megabytes(muddy)
    measured = f"{seconds(bench.run(muddy).cpu)}, {peak:.0f} MB"
    bench.report("20 muddy children", measured, "under 1 GB", peak < 1000)
