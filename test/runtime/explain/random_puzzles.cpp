#include "random_puzzles.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "compiler/evaluate.h"
#include "grammar/text/formatted.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr std::array grid_forms{
    "{0} is {1}",
    "{0} is not {1}",
    "{0} is place {4}",
    "{0} is_adjacent_to {1}",
    "{0} is_left_of {1}",
    "{0} is_just_left_of {1}",
    "{0} is_between {1} and {2}",
    "{0} before {1} by A",
    "distance({0}, {1} by B) = 2",
    "{0} is either {1} or {2}",
    "{0} is neither {1} nor {2}",
    "({0}, {1}) are ({2}, {3})",
    "{0} is {1} xor {2} is_left_of {3}",
    "if {0} is {1} then {2} is not {3}",
};

constexpr std::array unknown_forms{
    "{0} < {1}",
    "{0} + {1} > 2 * {4}",
    "{0} != {1}",
    "({0} + {1}) mod 3 = 1",
    "{0} * {1} < 10 * {4}",
    "{0} = {1} + {4}",
    "lit iff {0} > {4}",
    "lit xor {0} + {1} < {2} + {3}",
};

constexpr std::array wider_forms{
    "{0} says size({1}) < size({2})",
    "{0} says honest({1}) xor honest({2})",
    "{0} says count(p in person: honest(p)) >= {4}",
    "{0} says guest{4} is_used",
    "{0} says guest{4} is day 1",
    "all_different(size({0}), size({1}), size({2}))",
    "all_different(p in person: size(p))",
    "size({0}) != {4}",
    "count(p in person: size(p) > 2) <= {4}",
    "sum(p in person where honest(p): size(p)) > 2 * {4}",
    "every p in person where size(p) = {4}: honest(p)",
    "guest{4} before guest1 or honest({0})",
    "guest{4} is not day 2",
    "if guest{4} is_used then size({0}) = day of guest{4}",
};

/// Keeps each clue that leaves a solution, until only one is left.
PuzzleSource until_unique(const PuzzleSource& pool) {
  const Puzzle puzzle = puzzle_from(pool.text());
  PuzzleSolver solver(puzzle, no_deadline);
  PuzzleSource source{pool.declarations};
  for (std::size_t i = 0; i < pool.clues.size(); ++i) {
    const Lit holds = solver.selector(puzzle.statements[i].formula);
    const std::optional<Solution> solution = solver.solve({&holds, 1});
    if (!solution) continue;
    solver.add_clause({&holds, 1});
    source.clues.push_back(pool.clues[i]);
    const Lit differs = solver.new_literal();
    solver.block(*solution, differs);
    if (!solver.solve({&differs, 1})) break;
  }
  return source;
}

/// Keeps the clues that hold in one solution, then drops those that are not needed.
PuzzleSource minimal(const PuzzleSource& pool, const Solution& solution) {
  const Puzzle puzzle = puzzle_from(pool.text());
  PuzzleSolver solver(puzzle, no_deadline);
  solver.block(solution);
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(solution);
  std::vector<Lit> selectors;
  std::vector<std::string> clues;
  for (std::size_t i = 0; i < pool.clues.size() && solver.solve(selectors); ++i) {
    if (!evaluator.holds(puzzle.statements[i].formula)) continue;
    selectors.push_back(solver.selector(puzzle.statements[i].formula));
    clues.push_back(pool.clues[i]);
  }
  // Dropped in a fixed order, so that the puzzle does not depend on the solver's cores.
  for (std::size_t i = clues.size(); i-- > 0;) {
    std::vector<Lit> others = selectors;
    others.erase(others.begin() + i);
    if (solver.solve(others)) continue;
    selectors = others;
    clues.erase(clues.begin() + i);
  }
  return {pool.declarations, clues};
}

void add_clues(PuzzleSource& source, std::span<const char* const> forms, std::vector<std::string> names,
               int largest, Random& random, int count = 300) {
  for (; count > 0; --count) {
    random.shuffle(names);
    const char* form = random.pick(forms);
    source.clues.push_back(
        formatted_by(form, names[0], names[1], names[2], names[3], 1 + random.below(largest)));
  }
}

}  // namespace

std::string PuzzleSource::text() const {
  return formatted("{}{}\n", declarations, joined(clues, "\n"));
}

PuzzleSource random_grid(std::uint64_t seed) {
  Random random(seed);
  const int rows = 3 + random.below(3);
  PuzzleSource pool{formatted("positions place: 1..{}\n", rows)};
  Solution solution(rows);
  std::iota(solution.begin(), solution.end(), 0);
  std::vector<std::string> names;
  for (const char category : std::string("ABC").substr(0, 2 + random.below(2))) {
    for (int index = 1; index <= rows; ++index) names.push_back(formatted("{}{}", category, index));
    pool.declarations += formatted("category {}: {}\n", category, joined(std::span(names).last(rows), ", "));
    Solution order(solution.begin(), solution.begin() + rows);
    random.shuffle(order);
    solution.insert(solution.end(), order.begin(), order.end());
  }
  add_clues(pool, std::span(grid_forms).first(6 + random.below(grid_forms.size() - 5)), names, rows, random);
  for (int item = rows; item < std::ssize(solution); ++item) {
    pool.clues.push_back(formatted("{} is place {}", names[item - rows], solution[item] + 1));
  }
  return minimal(pool, solution);
}

PuzzleSource random_unknowns(std::uint64_t seed) {
  Random random(seed);
  PuzzleSource pool{
      "unknown w, x: 1..9\nflag lit\ncandidates y, z\n  1, 2\n  1, 5\n  3, 2\n  3, 7\n  4, 5\n  6, 7\nend\n"};
  const Solution solution{random.below(9), random.below(9), random.below(2), 1, 0};
  add_clues(pool, unknown_forms, {"w", "x", "y", "z"}, 6, random);
  pool.clues.push_back(formatted("w = {} and x = {}", solution[0] + 1, solution[1] + 1));
  return minimal(pool, solution);
}

PuzzleSource random_wider(std::uint64_t seed) {
  Random random(seed);
  PuzzleSource pool{
      "positions day: 1..2\npool guest: guest1, guest2, guest3, guest4\nset person: Ann, Bob, Cy, Di\n"
      "unknown size(person): 1..4\nflag honest(person)\n"};
  add_clues(pool, wider_forms, {"Ann", "Bob", "Cy", "Di"}, 4, random, 12);
  for (const char* name : {"Ann", "Bob", "Cy", "Di"}) pool.clues.push_back(formatted("honest({})", name));
  for (int number = 1; number <= 4; ++number) {
    for (const char* name : {"Ann", "Bob", "Cy", "Di"})
      pool.clues.push_back(formatted("size({}) != {}", name, number));
    for (const int day : {1, 2}) pool.clues.push_back(formatted("guest{} is not day {}", number, day));
  }
  return until_unique(pool);
}

std::string random_cryptarithm(std::uint64_t seed) {
  Random random(seed);
  std::set<char> letters;
  const auto spelled = [&](int number) {
    std::vector<std::string> digits;
    for (int power = 1; power <= number; power *= 10) {
      const char letter = static_cast<char>('A' + number / power % 10);
      letters.insert(letter);
      digits.push_back(formatted("{} * {}", power, letter));
    }
    return joined(digits, " + ");
  };
  int total = 0;
  std::vector<std::string> addends;
  for (int count = 2 + random.below(2); count > 0; --count) {
    const int number = 100 + random.below(900);
    total += number;
    addends.push_back(spelled(number));
  }
  const std::string sum = formatted("{} = {}", joined(addends, " + "), spelled(total));
  std::vector<std::string> names;
  std::string given;
  for (const char letter : letters) {
    names.emplace_back(1, letter);
    if (random.below(3) == 0) given += formatted("{} = {}\n", letter, letter - 'A');
  }
  return formatted("unknown {0}: 0..9\nall_different({0})\n{1}\n{2}", joined(names, ", "), sum, given);
}

}  // namespace cluec
