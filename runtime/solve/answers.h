#pragma once

#include <optional>
#include <set>
#include <vector>

#include "compiler/evaluate.h"
#include "runtime/solve/puzzle_solver.h"
#include "runtime/solve/solve.h"

namespace cluec {

/// Works out the answers to a puzzle's questions from the solutions that it is shown or finds.
class AnswerCollector {
 public:
  AnswerCollector(const Puzzle& puzzle, const Context& context);

  void add(const Solution& solution);
  /// Whether no further solution could change an answer.
  bool is_complete() const;
  /// Looks for the solutions that would. The solver must allow every solution that has not been added.
  void complete(PuzzleSolver& solver);

  std::vector<Answer> answers() const;

 private:
  /// What the solutions so far say of one question.
  struct Findings {
    const Ask& ask;
    std::set<Int> values;             // For a plain question, all that were seen; otherwise only the best.
    std::optional<Solution> witness;  // Has the best value.
    bool is_proved = false;
  };

  void note(Findings& findings, const Solution& solution);
  bool is_complete(const Findings& findings) const;
  Lit condition_of(const Findings& findings, PuzzleSolver& solver) const;
  void find_values(Findings& findings, PuzzleSolver& solver, std::size_t enough);
  void walk_values(Findings& findings);
  void list_values(Findings& findings, std::size_t max_steps);
  void find_best(Findings& findings, PuzzleSolver& solver);
  Answer answer_from(const Findings& findings) const;

  const Puzzle& puzzle_;
  const Context& context_;
  Evaluator evaluator_;
  std::vector<Findings> findings_;
  std::optional<Solution> latest_;
};

}  // namespace cluec
