#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/context.h"

// These take puzzles without knowledge; play_dialogue gives one.
namespace cluec {

enum class Status { unique, multiple, none };

struct Answer {
  std::string ask;
  std::vector<std::string> possible;  // In the values' order. Empty if there is no solution.
  bool truncated = false;             // There are more than those listed.

  bool settled() const { return possible.size() == 1; }
};

struct SolveResult {
  Status status = Status::none;
  std::vector<Solution> solutions;  // One if unique, two if multiple.
  std::vector<Answer> answers;

  /// One solution, or several that agree on every question, of which there is at least one.
  bool is_conclusive() const;
};

/// CaDiCaL's verdict, and the answer to each `ask`.
SolveResult solve(const Puzzle& puzzle, const Context& context);

/// Whichever solution CaDiCaL finds first.
std::optional<Solution> any_solution(const Puzzle& puzzle, const Context& context);

/// Visits each solution once, in constant memory, until `visit` returns false.
void for_each_solution(const Puzzle& puzzle, const Context& context,
                       const std::function<bool(const Solution&)>& visit);

/// The exact number of solutions, in decimal.
std::string count_solutions(const Puzzle& puzzle, const Context& context);

/// The number of solutions, or `cap` if there are at least that many.
std::size_t count_solutions_up_to(const Puzzle& puzzle, std::size_t cap, const Context& context);

}  // namespace cluec
