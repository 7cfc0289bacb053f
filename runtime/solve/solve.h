#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/search/solution_count.h"
#include "runtime/support/context.h"

namespace cluec {

enum class Status { unique, multiple, none };

struct Answer {
  std::string ask;
  /// In the values' order. Empty if there is no solution, or none that meets the question's condition.
  std::vector<std::string> possible;
  bool truncated = false;  // There are more than those listed.
  Ask::Mode mode = Ask::Mode::value;
  std::string unmet_condition;  // What follows `if`, when there are solutions and none has it.
  /// A solution that bears out a `could`, a `least` or a `greatest`, or that breaks a `must`.
  std::optional<Solution> witness;

  bool settled() const { return possible.size() == 1; }
};

struct SolveResult {
  Status status = Status::none;
  std::vector<Solution> solutions;  // One if unique, two if multiple.
  std::vector<Answer> answers;

  /// Every question is settled, and there is either a question or just one solution.
  bool is_conclusive() const;
};

/// CaDiCaL's verdict, and the answer to each `ask`.
SolveResult solve(const Puzzle& puzzle, const Context& context);

/// Whichever solution CaDiCaL finds first.
std::optional<Solution> any_solution(const Puzzle& puzzle, const Context& context);

/// Visits each solution once, in constant memory, until `visit` returns false.
void for_each_solution(const Puzzle& puzzle, const Context& context,
                       const std::function<bool(const Solution&)>& visit);

SolutionCount solution_count(const Puzzle& puzzle, const Context& context);

/// The number of solutions, or `cap` if there are at least that many.
std::size_t count_solutions_up_to(const Puzzle& puzzle, std::size_t cap, const Context& context);

}  // namespace cluec
