#include "compiler/lower.h"

#include <utility>

#include "compiler/expand/expander.h"
#include "compiler/write_source.h"

namespace cluec {

NodeId lower_statement(Puzzle& puzzle, const Term& term) {
  PuzzleNames names(puzzle);
  return Expander(puzzle, names).statement(term);
}

Statement make_statement(Puzzle& puzzle, Term term) {
  PuzzleNames names(puzzle);
  Statement statement{.text = term_source(puzzle, term),
                      .term = std::make_shared<const Term>(std::move(term))};
  Expander(puzzle, names).lower(statement);
  return statement;
}

Quantity make_quantity(Puzzle& puzzle, Term term) {
  PuzzleNames names(puzzle);
  Quantity quantity{.text = term_source(puzzle, term)};
  quantity.term = std::move(term);
  Expander(puzzle, names).lower(quantity);
  return quantity;
}

}  // namespace cluec
