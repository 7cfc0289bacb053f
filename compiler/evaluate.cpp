#include "compiler/evaluate.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/value_mask.h"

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

bool takes_each_once(const OneEach& one_each, const Solution& solution) {
  ValueMask taken = 0;
  for (const VariableId variable : one_each.variables) {
    const int value = solution[variable];
    if (value == one_each.value_count) continue;
    if (has_value(taken, value)) return false;
    taken |= only_value(value);
  }
  return taken == first_values(one_each.value_count);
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
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const int value = solution[variable];
    if (value < 0 || value >= puzzle.value_count(variable)) return false;
    if (puzzle.variables[variable].fixed.value_or(value) != value) return false;
  }
  return std::ranges::all_of(puzzle.structure,
                             [&](const OneEach& one_each) { return takes_each_once(one_each, solution); });
}

bool is_solution(const Puzzle& puzzle, const Solution& solution) {
  if (!is_well_formed(puzzle, solution)) return false;
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(solution);
  return std::ranges::all_of(constraints_of(puzzle),
                             [&](NodeId formula) { return evaluator.holds(formula); });
}

}  // namespace cluec
