#include "test/support/puzzles.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "compiler/compile.h"
#include "compiler/encode/dimacs.h"
#include "compiler/evaluate.h"
#include "runtime/sat/sat_solver.h"
#include "runtime/solve/solve.h"
#include "test/support/program.h"

namespace cluec {
namespace {

template <class T>
T value_of(Checked<T> checked) {
  if (checked.value) return std::move(*checked.value);
  std::string messages;
  for (const Diagnostic& diagnostic : checked.diagnostics) messages += render_diagnostic(diagnostic, false);
  throw std::runtime_error(messages);
}

/// Steps to the next assignment, as an odometer does, and says whether there was one.
bool advance(const Puzzle& puzzle, Solution& solution) {
  for (int variable = puzzle.variable_count() - 1; variable >= puzzle.item_count(); --variable) {
    if (++solution[variable] < puzzle.value_count(variable)) return true;
    solution[variable] = 0;
  }
  for (int category = puzzle.category_count() - 1; category >= 0; --category) {
    const auto first = solution.begin() + puzzle.item_id(category, 0);
    const auto last = first + puzzle.categories[category].size();
    if (category != puzzle.anchor() && std::next_permutation(first, last)) return true;
  }
  return false;
}

}  // namespace

Puzzle puzzle_from(const std::string& text) {
  return value_of(compile(std::make_shared<Source>("test.lp", text.ends_with('\n') ? text : text + "\n")));
}

Puzzle example_puzzle(const std::string& file_name) {
  return value_of(compile_file(project_path("examples/" + file_name)));
}

Json json_from(const std::string& text) {
  return value_of(
      Json::parse(std::make_shared<Source>("test.json", text.ends_with('\n') ? text : text + "\n")));
}

std::vector<Solution> all_assignments(const Puzzle& puzzle) {
  Solution solution(puzzle.variable_count());
  for (ItemId item = 0; item < puzzle.item_count(); ++item)
    solution[item] = std::min(puzzle.index_of(item), puzzle.left_out());
  std::vector<Solution> assignments{solution};
  while (advance(puzzle, solution)) assignments.push_back(solution);
  return assignments;
}

std::vector<Solution> brute_force(const Puzzle& puzzle) {
  const std::vector<NodeId> constraints = constraints_of(puzzle);
  Evaluator evaluator(puzzle.formulas);
  std::vector<Solution> solutions = all_assignments(puzzle);
  std::erase_if(solutions, [&](const Solution& solution) {
    evaluator.load(solution);
    return !std::ranges::all_of(constraints, [&](NodeId formula) { return evaluator.holds(formula); });
  });
  return solutions;
}

std::vector<Solution> listed_solutions(const Puzzle& puzzle) {
  std::vector<Solution> solutions;
  for_each_solution(puzzle, {}, [&](const Solution& solution) {
    solutions.push_back(solution);
    return true;
  });
  std::ranges::sort(solutions);
  return solutions;
}

std::size_t count_dimacs_models(const Puzzle& puzzle) {
  const Context context;
  SatSolver solver(context);
  std::stringstream text;
  write_dimacs(puzzle, {}, [&](std::string_view piece) { text << piece; });
  int variables = 0;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("p cnf ")) variables = std::stoi(line.substr(6));
    if (line.starts_with('p') || line.starts_with('c')) continue;
    std::vector<Lit> clause;
    std::istringstream numbers(line);
    for (int number = 0; numbers >> number && number != 0;) clause.emplace_back(number);
    solver.add_clause(clause);
  }
  std::size_t count = 0;
  for (std::vector<Lit> other(variables); solver.solve(); ++count) {
    for (int i = 0; i < variables; ++i) other[i] = solver.value(Lit(i + 1)) ? ~Lit(i + 1) : Lit(i + 1);
    solver.add_clause(other);
  }
  return count;
}

}  // namespace cluec
