#include "compiler/lower.h"

#include <utility>

#include "compiler/lowering/lowering.h"
#include "compiler/write_source.h"

namespace cluec {

NodeId lower_statement(Puzzle& puzzle, const Term& term) {
  Vocabulary vocabulary(puzzle);
  return Lowering(puzzle, vocabulary).statement(term);
}

Statement make_statement(Puzzle& puzzle, Term term) {
  Statement statement;
  statement.formula = lower_statement(puzzle, term);
  statement.text = term_source(puzzle, term);
  statement.term = std::make_shared<const Term>(std::move(term));
  return statement;
}

Quantity make_quantity(Puzzle& puzzle, Term term) {
  Vocabulary vocabulary(puzzle);
  Quantity quantity = Lowering(puzzle, vocabulary).quantity(term);
  quantity.text = term_source(puzzle, term);
  quantity.term = std::move(term);
  return quantity;
}

}  // namespace cluec
