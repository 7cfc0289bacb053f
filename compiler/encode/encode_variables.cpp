// The CNF variables that carry a solution, and the way back from them.
#include <algorithm>

#include "compiler/encode/encoder.h"

namespace cluec {
namespace {

// Unknowns with more values are binary.
constexpr int max_one_hot_values = 32;

int decode_one_hot(const OneHot& cases, const std::function<bool(Lit)>& is_true) {
  int found = -1;
  for (const auto& [value, literal] : cases) {
    if (literal != always && !is_true(literal)) continue;
    if (found >= 0) return -1;
    found = static_cast<int>(value);
  }
  return found;
}

int decode_binary(const Binary& binary, const std::function<bool(Lit)>& is_true) {
  int value = 0;
  for (std::size_t bit = 0; bit < binary.bits.size(); ++bit)
    value |= static_cast<int>(is_true(binary.bits[bit])) << bit;
  return value;
}

}  // namespace

Encoder::Encoder(const Puzzle& puzzle, ClauseSink& sink)
    : puzzle_(puzzle), formulas_(puzzle.formulas), gates_(sink) {
  variables_.reserve(puzzle.variable_count());
  for (int variable = 0; variable < puzzle.variable_count(); ++variable)
    variables_.push_back(new_variable(variable));
  solution_width_ = gates_.variable_count();
  restrict_variables();
}

EncodedNumber Encoder::new_variable(int variable) {
  const int count = puzzle_.value_count(variable);
  const bool is_unknown = variable >= puzzle_.item_count();
  if (puzzle_.is_anchored(variable)) return {{{puzzle_.index_of(variable), always}}};
  if (count == 1) return {{{0, always}}};
  if (is_unknown && count == 2) {
    const Lit second = gates_.new_literal();
    return {{{0, ~second}, {1, second}}};
  }
  if (is_unknown && count > max_one_hot_values) {
    Binary binary{0, std::vector<Lit>(bits_for(count - 1))};
    for (Lit& bit : binary.bits) bit = gates_.new_literal();
    return {.binary = std::move(binary)};
  }
  OneHot cases(count);
  for (int value = 0; value < count; ++value) cases[value] = {value, gates_.new_literal()};
  return {std::move(cases)};
}

void Encoder::restrict_variables() {
  for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
    const EncodedNumber& number = variables_[variable];
    if (number.is_one_hot()) {
      gates_.exactly_one(literals_of(number.cases));
      continue;
    }
    gates_.add_clause({binary_at_most(gates_, *number.binary, puzzle_.value_count(variable) - 1)});
  }
  std::vector<Lit> items(puzzle_.rows());
  for (int category = 0; category < puzzle_.category_count(); ++category) {
    if (category == puzzle_.anchor()) continue;
    for (int row = 0; row < puzzle_.rows(); ++row) {
      for (int i = 0; i < puzzle_.rows(); ++i)
        items[i] = variables_[puzzle_.item_id(category, i)].cases[row].literal;
      gates_.exactly_one(items);
    }
  }
}

std::vector<Lit> Encoder::within(int variable, int low, int high) const {
  const EncodedNumber& number = variables_[variable];
  if (number.is_one_hot() && low == high) return {one_hot_has_value(number.cases, low)};
  std::vector<Lit> literals;
  for (const auto& [value, literal] : number.cases) {
    if (value < low || value > high) literals.push_back(~literal);
  }
  if (number.is_one_hot()) return literals;
  for (int bit = static_cast<int>(number.binary->bits.size()) - 1; bit >= bits_for(low ^ high); --bit) {
    literals.push_back((low >> bit & 1) != 0 ? number.binary->bits[bit] : ~number.binary->bits[bit]);
  }
  return literals;
}

std::vector<Lit> Encoder::blocking_clause(const Solution& solution) const {
  std::vector<Lit> clause;
  for (int variable = 0; variable < puzzle_.variable_count(); ++variable) {
    for (const Lit literal : within(variable, solution[variable], solution[variable]))
      clause.push_back(~literal);
  }
  return clause;
}

Solution Encoder::decode(const std::function<bool(Lit)>& is_true) const {
  Solution solution(variables_.size());
  std::ranges::transform(variables_, solution.begin(), [&](const EncodedNumber& number) {
    return number.is_one_hot() ? decode_one_hot(number.cases, is_true)
                               : decode_binary(*number.binary, is_true);
  });
  return solution;
}

}  // namespace cluec
