#include "compiler/evaluate.h"

#include <algorithm>
#include <stdexcept>

namespace cluec {
namespace {

bool is_true(Int value) {
  return value != 0;
}

Int weighted_sum(std::span<const Int> numbers, std::span<const Int> operands) {
  Int total = numbers[0];
  for (std::size_t i = 0; i < operands.size(); ++i) total += numbers[i + 1] * operands[i];
  return total;
}

// Tabulating can combine operand values that no solution has, which may fall outside the table.
Int looked_up(std::span<const Int> table, Int index) {
  return table[static_cast<std::size_t>(std::clamp<Int>(index, 0, table.size() - 1))];
}

}  // namespace

Int apply(const Formulas& formulas, NodeId node, std::span<const Int> operands) {
  switch (formulas[node].op) {
    case Op::constant: return formulas[node].low;
    case Op::index_of:
      return std::find(operands.begin() + 1, operands.end(), operands[0]) - operands.begin() - 1;
    case Op::lookup: return looked_up(formulas.numbers(node), operands[0]);
    case Op::sum: return weighted_sum(formulas.numbers(node), operands);
    case Op::product: return operands[0] * operands[1];
    case Op::remainder: return floor_mod(operands[0], operands[1]);
    case Op::choice: return is_true(operands[0]) ? operands[1] : operands[2];
    case Op::equal: return operands[0] == operands[1];
    case Op::at_most: return operands[0] <= operands[1];
    case Op::member: return formulas.tuples(node).contains(operands);
    case Op::negation: return !is_true(operands[0]);
    case Op::conjunction: return std::ranges::all_of(operands, is_true);
    case Op::disjunction: return std::ranges::any_of(operands, is_true);
    default: throw std::logic_error("knowledge must be lowered before it is evaluated");
  }
}

void Evaluator::load(const Solution& solution) {
  solution_ = &solution;
  ++stamp_;
}

Int Evaluator::value(NodeId node) {
  if (formulas_[node].op == Op::variable) return (*solution_)[formulas_[node].data];
  if (node >= std::ssize(values_)) {
    values_.resize(formulas_.size());
    stamps_.resize(formulas_.size());
  }
  if (stamps_[node] == stamp_) return values_[node];
  const std::size_t base = stack_.size();
  for (const NodeId operand : formulas_.operands(node)) {
    const Int operand_value = value(operand);
    stack_.push_back(operand_value);
  }
  values_[node] = apply(formulas_, node, std::span(stack_).subspan(base));
  stamps_[node] = stamp_;
  stack_.resize(base);
  return values_[node];
}

bool is_well_formed(const Puzzle& puzzle, const Solution& solution) {
  if (std::ssize(solution) != puzzle.variable_count()) return false;
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    if (solution[variable] < 0 || solution[variable] >= puzzle.value_count(variable)) return false;
  }
  const int rows = puzzle.rows();
  for (int category = 0; category < puzzle.category_count(); ++category) {
    unsigned __int128 taken = 0;
    for (int index = 0; index < rows; ++index) {
      const int row = solution[category * rows + index];
      if ((taken >> row & 1) != 0 || (category == puzzle.anchor() && row != index)) return false;
      taken |= static_cast<unsigned __int128>(1) << row;
    }
  }
  return true;
}

bool is_solution(const Puzzle& puzzle, const Solution& solution) {
  if (!is_well_formed(puzzle, solution)) return false;
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(solution);
  return std::ranges::all_of(constraints_of(puzzle),
                             [&](NodeId formula) { return evaluator.holds(formula); });
}

}  // namespace cluec
