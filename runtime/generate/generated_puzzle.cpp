#include "runtime/generate/generated_puzzle.h"

#include <stdexcept>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "compiler/write_source.h"
#include "runtime/solve/puzzle_solver.h"

namespace cluec {

std::vector<Term> both(Term first, Term second) {
  std::vector<Term> operands;
  operands.reserve(2);
  operands.push_back(std::move(first));
  operands.push_back(std::move(second));
  return operands;
}

void append_numbered(Puzzle& puzzle, std::vector<Term> statements) {
  puzzle.statements.reserve(puzzle.statements.size() + statements.size());
  SourceWriter writer(puzzle);  // One for all, so that each name is spelled once.
  int number = 0;
  for (Term& term : statements) {
    Statement statement{.label = std::to_string(++number),
                        .text = writer.term(term),
                        .formula = lower_statement(puzzle, term)};
    statement.term = std::make_shared<const Term>(std::move(term));
    append_statement(puzzle, std::move(statement));
  }
}

void prove_unique(const PlayedPuzzle& puzzle, const Solution& solution, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  solver.require_all_statements();
  solver.block(solution);
  if (!is_solution(puzzle, solution) || solver.solve())
    throw std::logic_error("a generated puzzle failed its proof");
  if (context.log) context.log("CaDiCaL proved that there is no other solution");
}

}  // namespace cluec
