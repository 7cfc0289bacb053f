#include "compiler/relations.h"

#include <utility>
#include <vector>

// Each meaning is a conjunction of parts over as few operands as possible, since a part over at most three
// becomes a table that propagates fully.
namespace cluec {
namespace {

NodeId same(RelationOperands& in) {
  return in.same(0, 1);
}

NodeId differ(RelationOperands& in, int a, int b) {
  return in.formulas().negation(in.same(a, b));
}

NodeId not_same(RelationOperands& in) {
  return differ(in, 0, 1);
}

NodeId is_value(RelationOperands& in, NodeId node, int value) {
  return in.formulas().equal(node, in.formulas().constant(value));
}

NodeId just_before(RelationOperands& in, int a, int b) {
  return is_value(in, offset_node(in, a, b), 1);
}

NodeId before(RelationOperands& in, int a, int b) {
  const NodeId first = in.place(a);
  return in.formulas().less(first, in.place(b));
}

NodeId just_left_of(RelationOperands& in) {
  return just_before(in, 0, 1);
}

NodeId just_right_of(RelationOperands& in) {
  return just_before(in, 1, 0);
}

NodeId left_of(RelationOperands& in) {
  return before(in, 0, 1);
}

NodeId right_of(RelationOperands& in) {
  return before(in, 1, 0);
}

NodeId adjacent(RelationOperands& in) {
  return in.formulas().disjunction({just_before(in, 0, 1), just_before(in, 1, 0)});
}

NodeId not_adjacent(RelationOperands& in) {
  return in.formulas().negation(adjacent(in));
}

NodeId in_the_middle(RelationOperands& in, NodeId (*precedes)(RelationOperands&, int, int)) {
  Formulas& formulas = in.formulas();
  return formulas.disjunction({formulas.conjunction({precedes(in, 1, 0), precedes(in, 0, 2)}),
                               formulas.conjunction({precedes(in, 2, 0), precedes(in, 0, 1)})});
}

NodeId between(RelationOperands& in) {
  return in_the_middle(in, before);
}

NodeId just_between(RelationOperands& in) {
  return in_the_middle(in, just_before);
}

NodeId at_an_end(RelationOperands& in) {
  const NodeId place = in.place(0);
  return in.formulas().disjunction({is_value(in, place, 0), is_value(in, place, in.place_count() - 1)});
}

NodeId among(RelationOperands& in, int subject, int begin, int end) {
  std::vector<NodeId> options;
  for (int other = begin; other < end; ++other) options.push_back(in.same(subject, other));
  return in.formulas().disjunction(std::move(options));
}

NodeId one_of(RelationOperands& in) {
  return among(in, 0, 1, in.size());
}

void add_differences(RelationOperands& in, int begin, int end, std::vector<NodeId>& parts) {
  for (int a = begin; a < end; ++a) {
    for (int b = a + 1; b < end; ++b) parts.push_back(differ(in, a, b));
  }
}

NodeId either(RelationOperands& in) {
  const NodeId first = in.same(0, 1);
  return in.formulas().negation(in.formulas().equal(first, in.same(0, 2)));
}

NodeId neither(RelationOperands& in) {
  std::vector<NodeId> parts{differ(in, 0, 1), differ(in, 0, 2)};
  if (in.are_rows()) parts.push_back(differ(in, 1, 2));
  return in.formulas().conjunction(std::move(parts));
}

NodeId pairs(RelationOperands& in) {
  const int half = in.size() / 2;
  std::vector<NodeId> parts;
  add_differences(in, 0, half, parts);
  if (in.are_rows()) add_differences(in, half, in.size(), parts);
  for (int i = 0; i < half; ++i) {
    parts.push_back(among(in, i, half, in.size()));
    parts.push_back(among(in, half + i, 0, half));
  }
  return in.formulas().conjunction(std::move(parts));
}

NodeId all_different(RelationOperands& in) {
  std::vector<NodeId> parts;
  add_differences(in, 0, in.size(), parts);
  return in.formulas().conjunction(std::move(parts));
}

using Basis = RelationRule::Basis;
using Form = RelationRule::Form;

// In the order of the enumeration.
// clang-format off
constexpr std::array<RelationRule, 16> rules{{
    {Relation::same, Basis::sameness, Form::infix, "is", "",
     {"is_associated"}, 2, false, same},
    {Relation::not_same, Basis::sameness, Form::infix, "is not", "",
     {"is_not_associated"}, 2, false, not_same},
    {Relation::just_left_of, Basis::any_order, Form::infix, "is_just_left_of", "",
     {"is_just_left_of", "is_just_below", "just_before"}, 2, true, just_left_of},
    {Relation::just_right_of, Basis::any_order, Form::infix, "is_just_right_of", "",
     {"is_just_right_of", "is_just_above", "just_after"}, 2, true, just_right_of},
    {Relation::left_of, Basis::line, Form::infix, "is_left_of", "",
     {"is_left_of", "is_below", "before"}, 2, true, left_of},
    {Relation::right_of, Basis::line, Form::infix, "is_right_of", "",
     {"is_right_of", "is_above", "after"}, 2, true, right_of},
    {Relation::adjacent, Basis::any_order, Form::infix, "is_adjacent_to", "",
     {"is_adjacent_to"}, 2, false, adjacent},
    {Relation::not_adjacent, Basis::any_order, Form::infix, "is_not_adjacent_to", "",
     {"is_not_adjacent_to"}, 2, false, not_adjacent},
    {Relation::between, Basis::line, Form::ternary, "is_between", "and",
     {"is_between"}, 3, false, between},
    {Relation::just_between, Basis::any_order, Form::ternary, "is_just_between", "and",
     {"is_just_between"}, 3, false, just_between},
    {Relation::at_an_end, Basis::line, Form::postfix, "is_at_an_end", "",
     {"is_at_an_end"}, 1, false, at_an_end},
    {Relation::either, Basis::sameness, Form::ternary, "is either", "or",
     {}, 3, false, either},
    {Relation::neither, Basis::sameness, Form::ternary, "is neither", "nor",
     {}, 3, false, neither},
    {Relation::one_of, Basis::sameness, Form::list, "is_one_of", "",
     {"is_one_of"}, 2, false, one_of},
    {Relation::pairs, Basis::sameness, Form::lists, "are", "",
     {}, 2, false, pairs},
    {Relation::all_different, Basis::sameness, Form::call, "all_different", "",
     {"all_different"}, 2, false, all_different},
}};
// clang-format on

constexpr RelationSpelling::Form spelling_form(const RelationRule& rule) {
  switch (rule.form) {
    case Form::postfix: return RelationSpelling::Form::postfix;
    case Form::ternary: return RelationSpelling::Form::ternary;
    case Form::call: return RelationSpelling::Form::call;
    default: return rule.chains ? RelationSpelling::Form::chain : RelationSpelling::Form::infix;
  }
}

struct Spellings {
  static constexpr std::size_t capacity = rules.size() * rules[0].names.size();
  std::array<RelationSpelling, capacity> words{};
  std::array<Relation, capacity> relations{};
  std::size_t count = 0;
};

constexpr Spellings list_spellings() {
  Spellings all;
  for (const RelationRule& rule : rules) {
    for (const std::string_view& name : rule.names) {
      if (name.empty()) continue;
      all.words[all.count] = {name, spelling_form(rule)};
      all.relations[all.count++] = rule.relation;
    }
  }
  return all;
}

constexpr Spellings spellings = list_spellings();

}  // namespace

const RelationRule& rule_of(Relation relation) {
  return rules[static_cast<std::size_t>(relation)];
}

RelationSpellings relation_spellings() {
  return {spellings.words.data(), spellings.count};
}

const RelationRule& rule_spelled(int spelling) {
  return rule_of(spellings.relations[spelling]);
}

NodeId offset_node(RelationOperands& operands, int from, int to) {
  Formulas& formulas = operands.formulas();
  const NodeId start = operands.place(from);
  const NodeId steps = formulas.difference(operands.place(to), start);
  return operands.is_circle() ? formulas.remainder(steps, formulas.constant(operands.place_count())) : steps;
}

NodeId distance_node(RelationOperands& operands, int a, int b) {
  const NodeId forwards = offset_node(operands, a, b);
  if (!operands.is_circle()) return operands.formulas().absolute(forwards);
  return operands.formulas().minimum(forwards, offset_node(operands, b, a));
}

}  // namespace cluec
