#include "compiler/encode/one_hot.h"

#include <algorithm>
#include <map>

namespace cluec {

std::vector<Lit> literals_of(const OneHot& number) {
  std::vector<Lit> literals(number.size());
  std::ranges::transform(number, literals.begin(), &Case::literal);
  return literals;
}

Lit one_hot_has_value(const OneHot& number, Int value) {
  const auto found = std::ranges::lower_bound(number, value, {}, &Case::value);
  return found != number.end() && found->value == value ? found->literal : never;
}

Lit one_hot_at_most(Gates& gates, const OneHot& number, Int bound) {
  std::vector<Case> verdicts = number;
  for (Case& verdict : verdicts) verdict.value = verdict.value <= bound;
  return one_hot_has_value(merged(gates, std::move(verdicts)), 1);
}

Lit one_hot_equal(Gates& gates, const OneHot& a, const OneHot& b) {
  if (a.size() == 1) return one_hot_has_value(b, a[0].value);
  if (b.size() == 1) return one_hot_has_value(a, b[0].value);
  const Lit equal = gates.new_literal();
  for (const auto& [value, in_a] : a) {
    const Lit in_b = one_hot_has_value(b, value);
    gates.add_clause({~equal, ~in_a, in_b});
    gates.add_clause({equal, ~in_a, ~in_b});
  }
  for (const auto& [value, in_b] : b) gates.add_clause({~equal, ~in_b, one_hot_has_value(a, value)});
  return equal;
}

OneHot merged(Gates& gates, std::vector<Case> cases) {
  std::ranges::stable_sort(cases, {}, &Case::value);
  OneHot number;
  for (auto next = cases.begin(); next != cases.end();) {
    const Int value = next->value;
    std::vector<Lit> ways;
    for (; next != cases.end() && next->value == value; ++next) ways.push_back(next->literal);
    const bool second_of_two = next == cases.end() && number.size() == 1;
    const Lit literal = second_of_two                 ? ~number[0].literal
                        : ways.size() == cases.size() ? always
                                                      : gates.any(ways);
    if (second_of_two && ways.size() > 1) {
      for (const Lit way : ways) gates.add_clause({~way, literal});
    }
    number.push_back({value, literal});
  }
  return number;
}

OneHot combined(Gates& gates, const OneHot& a, const OneHot& b,
                const std::function<Int(Int, Int)>& operation) {
  if (a.size() == 1 || b.size() == 1) {
    std::vector<Case> cases = a.size() == 1 ? b : a;
    for (Case& one : cases)
      one.value = a.size() == 1 ? operation(a[0].value, one.value) : operation(one.value, b[0].value);
    return merged(gates, std::move(cases));
  }
  std::map<Int, std::vector<std::pair<Lit, Lit>>> ways;
  for (const Case& left : a) {
    for (const Case& right : b)
      ways[operation(left.value, right.value)].emplace_back(left.literal, right.literal);
  }
  OneHot result;
  for (const auto& [value, pairs] : ways) {
    const Lit literal = gates.new_literal();
    std::vector<Lit> needs_left{~literal};
    std::vector<Lit> needs_right{~literal};
    for (const auto& [left, right] : pairs) {
      gates.add_clause({~left, ~right, literal});
      needs_left.push_back(left);
      needs_right.push_back(right);
    }
    gates.add_clause(needs_left);
    gates.add_clause(needs_right);
    result.push_back({value, literal});
  }
  gates.exactly_one(literals_of(result));
  return result;
}

Binary to_binary(Gates& gates, const OneHot& number) {
  Binary binary{number.front().value, {}};
  for (int bit = 0; bit < bits_for(number.back().value - binary.base); ++bit) {
    std::vector<Lit> set;
    for (const auto& [value, literal] : number) {
      if (((value - binary.base) >> bit & 1) != 0) set.push_back(literal);
    }
    binary.bits.push_back(gates.any(std::move(set)));
  }
  return binary;
}

}  // namespace cluec
