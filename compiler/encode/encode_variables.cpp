// The CNF variables that carry a solution, and the way back from them.
#include <algorithm>

#include "compiler/encode/encoder.h"

namespace cluec {
namespace {

// Unknowns with more values are binary, unless they are crowded.
constexpr int max_one_hot_values = 32;
// Unknowns that must all differ are crowded if there are at most this many values for each.
constexpr int most_values_in_a_crowd = 4;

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

Encoder::Encoder(const Puzzle& puzzle, ClauseSink& sink, std::span<const Foreknowledge> known)
    : puzzle_(puzzle), formulas_(puzzle.formulas), gates_(sink) {
  const auto known_of = [&](VariableId variable) {
    return known.empty() ? Foreknowledge{.same_as = variable} : known[variable];
  };
  const std::vector<bool> crowded = crowded_variables();
  variables_.reserve(puzzle.variable_count());
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const auto [possible, same_as] = known_of(variable);
    variables_.push_back(same_as == variable ? new_variable(variable, possible, crowded[variable])
                                             : variables_[same_as]);
  }
  solution_width_ = gates_.variable_count();
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    if (known_of(variable).same_as == variable) restrict_values(variable);
  }
  for (const OneEach& one_each : puzzle.structure) require_structure(one_each);
}

// Comparing each two binary numbers of a crowd takes far more clauses than a literal for each value does,
// and hides which values are taken.
std::vector<bool> Encoder::crowded_variables() const {
  std::vector<bool> crowded(puzzle_.variable_count());
  const auto is_wide = [](const Variable& variable) { return variable.value_count > max_one_hot_values; };
  if (std::ranges::count_if(puzzle_.variables, is_wide) * most_values_in_a_crowd <= max_one_hot_values)
    return crowded;
  for (const DistinctSet& set : distinct_sets(formulas_, constraints_of(puzzle_)).sets) {
    for (const DistinctSet::Member& member : set.members) {
      const Node& node = formulas_[member.node];
      if (node.op == Op::variable && node.high < most_values_in_a_crowd * std::ssize(set.members))
        crowded[node.data] = true;
    }
  }
  return crowded;
}

EncodedNumber Encoder::new_variable(VariableId variable, ValueMask possible, bool is_crowded) {
  const Variable& own = puzzle_.variables[variable];
  if (own.fixed) return {{{*own.fixed, always}}};
  const int count = possible != 0 ? count_values(possible) : own.value_count;
  if (!own.is_item() && !is_crowded && possible == 0 && count > max_one_hot_values) {
    Binary binary{0, std::vector<Lit>(bits_for(count - 1))};
    for (Lit& bit : binary.bits) bit = gates_.new_literal();
    return {.binary = std::move(binary)};
  }
  OneHot cases;
  cases.reserve(count);
  for (int value = 0; value < own.value_count; ++value) {
    if (possible == 0 || cluec::has_value(possible, value)) cases.push_back({value, always});
  }
  if (count == 2 && (!own.is_item() || possible != 0)) {
    cases[1].literal = gates_.new_literal();
    cases[0].literal = ~cases[1].literal;
  } else if (count > 1) {
    for (Case& one : cases) one.literal = gates_.new_literal();
  }
  return {std::move(cases)};
}

void Encoder::restrict_values(VariableId variable) {
  const EncodedNumber& number = variables_[variable];
  if (!number.is_one_hot()) {
    gates_.add_clause({is_at_most(number, puzzle_.value_count(variable) - 1)});
  } else if (number.cases.size() > 1 && number.cases[0].literal != ~number.cases[1].literal) {
    gates_.exactly_one(literals_of(number.cases));
  }
}

void Encoder::require_structure(const OneEach& one_each) {
  std::vector<Lit> takers;
  for (int value = 0; value < one_each.value_count; ++value) {
    takers.clear();
    for (const VariableId variable : one_each.variables) {
      const Lit takes = one_hot_has_value(variables_[variable].cases, value);
      if (takes != never) takers.push_back(takes);
    }
    gates_.exactly_one(takers);
  }
}

void Encoder::add_literals_of_value(VariableId variable, int value, std::vector<Lit>& literals) const {
  const EncodedNumber& number = variables_[variable];
  if (number.is_one_hot()) return literals.push_back(one_hot_has_value(number.cases, value));
  for (std::size_t bit = number.binary->bits.size(); bit-- > 0;)
    literals.push_back((value >> bit & 1) != 0 ? number.binary->bits[bit] : ~number.binary->bits[bit]);
}

std::vector<Lit> Encoder::within(VariableId variable, int low, int high) {
  const EncodedNumber& number = variables_[variable];
  std::vector<Lit> literals;
  if (low == high) {
    add_literals_of_value(variable, low, literals);
  } else if (!number.is_one_hot()) {
    literals = {~is_at_most(number, low - 1), is_at_most(number, high)};
  } else {
    for (const auto& [value, literal] : number.cases) {
      if (value < low || value > high) literals.push_back(~literal);
    }
  }
  return literals;
}

std::vector<Lit> Encoder::blocking_clause(const Solution& solution) const {
  std::vector<Lit> clause;
  clause.reserve(solution.size() + 1);
  for (VariableId variable = 0; variable < puzzle_.variable_count(); ++variable)
    add_literals_of_value(variable, solution[variable], clause);
  for (Lit& literal : clause) literal = ~literal;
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
