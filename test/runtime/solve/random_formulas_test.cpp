#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "runtime/solve/solve.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

/// A formula beside its meaning, which owes nothing to the builders or the evaluator.
struct Drawn {
  NodeId node;
  std::function<Int(const Solution&)> meaning;
};

class FormulaDrawer {
 public:
  FormulaDrawer(Puzzle& puzzle, Random& random)
      : puzzle_(puzzle), formulas_(puzzle.formulas), random_(random) {}

  Drawn value(int depth) {
    if (depth == 0 || random_.below(4) == 0) return leaf();
    const Drawn a = value(depth - 1);
    const Drawn b = value(depth - 1);
    const Int k = random_.below(8) == 0 ? Int{3'000'000'007} * (random_.below(5) - 2) : random_.below(9) - 4;
    switch (random_.below(8)) {
      case 0: return both(formulas_.product(a.node, b.node), a, b, std::multiplies());
      case 1:
        return both(formulas_.minimum(a.node, b.node), a, b, [](Int x, Int y) { return std::min(x, y); });
      case 2:
        return both(formulas_.maximum(a.node, b.node), a, b, [](Int x, Int y) { return std::max(x, y); });
      case 3: return remainder(a, b);
      case 4: return statement(depth - 1);
      default: break;
    }
    const NodeId sum = formulas_.sum(std::array{Addend{k, a.node}, Addend{1, b.node}}, -3);
    return both(sum, a, b, [k](Int x, Int y) { return k * x + y - 3; });
  }

  Drawn statement(int depth) {
    if (depth > 0 && random_.below(3) == 0) return junction(statement(depth - 1), statement(depth - 1));
    const Drawn a = value(depth);
    const Drawn b = value(depth);
    switch (random_.below(5)) {
      case 0: return both(formulas_.equal(a.node, b.node), a, b, std::equal_to());
      case 1: return both(formulas_.negation(formulas_.equal(a.node, b.node)), a, b, std::not_equal_to());
      case 2: return both(formulas_.less(a.node, b.node), a, b, std::less());
      case 3: return both(formulas_.at_most(a.node, b.node), a, b, std::less_equal());
      default: return member(a, b);
    }
  }

 private:
  static Drawn both(NodeId node, const Drawn& a, const Drawn& b,
                    const std::function<Int(Int, Int)>& operation) {
    return {node,
            [=](const Solution& solution) { return operation(a.meaning(solution), b.meaning(solution)); }};
  }

  Drawn leaf() {
    const int kind = random_.below(6);
    const int variable = random_.below(puzzle_.variable_count());
    if (kind == 0) return {formulas_.constant(variable - 2), [=](const Solution&) { return variable - 2; }};
    if (kind == 1 && puzzle_.variables[variable].is_item()) return place(variable);
    const NodeId node = variable_node(puzzle_, variable);
    if (kind > 2) return {node, [=](const Solution& solution) { return solution[variable]; }};
    std::vector<Int> table(puzzle_.value_count(variable));
    for (Int& entry : table) entry = random_.below(40) - 10;
    return {formulas_.lookup(node, table),
            [=](const Solution& solution) { return table[solution[variable]]; }};
  }

  /// The place of the item in the variable's row, or in the row after that.
  Drawn place(VariableId variable) {
    const int category = random_.below(puzzle_.category_count());
    const int step = random_.below(2);
    const NodeId own = formulas_.linear(1, variable_node(puzzle_, variable), step);
    const NodeId row = formulas_.remainder(own, formulas_.constant(puzzle_.rows()));
    return {place_of_row(puzzle_, row, category),
            [&puzzle = puzzle_, variable, category, step](const Solution& solution) {
              return puzzle.index_of(
                  puzzle.item_in_row(solution, category, (solution[variable] + step) % puzzle.rows()));
            }};
  }

  Drawn remainder(const Drawn& a, const Drawn& b) {
    const NodeId divisor = formulas_.linear(1, formulas_.absolute(b.node), 2);
    return both(formulas_.remainder(a.node, divisor), a, b, [](Int x, Int y) {
      const Int d = (y < 0 ? -y : y) + 2;
      return (x % d + d) % d;
    });
  }

  Drawn junction(const Drawn& a, const Drawn& b) {
    if (random_.below(2) == 0) return both(formulas_.disjunction({a.node, b.node}), a, b, std::logical_or());
    const NodeId conjunction = formulas_.conjunction({a.node, b.node});
    if (random_.below(2) == 0) return both(conjunction, a, b, std::logical_and());
    return both(formulas_.negation(conjunction), a, b, [](Int x, Int y) { return x == 0 || y == 0; });
  }

  Drawn member(const Drawn& a, const Drawn& b) {
    std::vector<Int> cells(60);
    for (Int& cell : cells) cell = random_.below(8) - 1;
    std::set<std::pair<Int, Int>> pairs;
    for (std::size_t i = 0; i < cells.size(); i += 2) pairs.emplace(cells[i], cells[i + 1]);
    return both(formulas_.member(std::array{a.node, b.node}, TupleSet(2, cells)), a, b,
                [pairs](Int x, Int y) {
                  return pairs.contains({x, y});
                });
  }

  Puzzle& puzzle_;
  Formulas& formulas_;
  Random& random_;
};

void expect_all_readings_agree(const std::string& declarations, int seed) {
  SCOPED_TRACE(declarations + "\nseed " + std::to_string(seed));
  PlayedPuzzle puzzle(puzzle_from(declarations));
  Random random(seed);
  FormulaDrawer drawer(puzzle, random);
  std::vector<Solution> expected = all_assignments(puzzle);
  for (int left = 1 + random.below(5); left > 0 && expected.size() > 3; --left) {
    const Drawn statement = drawer.statement(random.below(3));
    append_statement(puzzle, {.formula = statement.node});
    std::erase_if(expected, [&](const Solution& solution) { return statement.meaning(solution) == 0; });
  }
  ASSERT_EQ(brute_force(puzzle), expected);
  EXPECT_EQ(listed_solutions(puzzle), expected);
  EXPECT_EQ(solution_count(puzzle, {}), expected.size());
  EXPECT_EQ(count_solutions_up_to(puzzle, 7, {}), std::min<std::size_t>(expected.size(), 7));
  EXPECT_EQ(solve(puzzle, {}).solutions.size(), std::min<std::size_t>(expected.size(), 2));
  if (expected.size() <= 150) {
    EXPECT_EQ(count_dimacs_models(puzzle), expected.size());
  }
}

class RandomFormulas : public testing::TestWithParam<const char*> {};

TEST_P(RandomFormulas, SolverSearchCounterAndDimacsAgreeWithBruteForce) {
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) expect_all_readings_agree(GetParam(), seed);
}

INSTANTIATE_TEST_SUITE_P(
    Shapes, RandomFormulas,
    testing::Values("category a: a1, a2, a3\ncategory b: b1, b2, b3\ncategory c: c1, c2, c3\nunknown x: 1..4",
                    "category a: a1, a2, a3, a4\npositions p: 1..4\ncategory b: b1, b2, b3, b4",
                    "positions p: 1..2\npool a: a1, a2, a3, a4\npool b: b1, b2, b3\nunknown x: 1..3",
                    "unknown x: 1..40\nunknown y: 1..5\nflag f", "unknown x: 1..131\nunknown y: 1..3",
                    "flag a, b, c, d, e, f\nunknown x: 1..3\nunknown y: 7"),
    [](const auto& info) { return std::to_string(info.index); });

}  // namespace
}  // namespace cluec
