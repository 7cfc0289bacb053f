#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "compiler/relations.h"

// All that the compiler knows of each relation. A new one is a name, a meaning and a row here.
namespace cluec {

/// Operands come in the order of the call form.
enum class Relation : std::uint8_t {
  same,
  not_same,
  just_left_of,
  just_right_of,
  left_of,
  right_of,
  adjacent,
  not_adjacent,
  between,  // The middle one first.
  just_between,
  at_an_end,
  either,  // The subject, then the alternatives.
  neither,
  one_of,
  pairs,  // The first list, then the second.
  all_different,
  opposite,
  used,
};

// Each meaning is a conjunction of parts over as few operands as possible, since a part over at most three
// becomes a table that propagates fully.
namespace relation_table {

inline NodeId same(RelationOperands& in) {
  return in.same(0, 1);
}

inline NodeId differ(RelationOperands& in, int a, int b) {
  return in.formulas().negation(in.same(a, b));
}

inline NodeId not_same(RelationOperands& in) {
  return differ(in, 0, 1);
}

inline NodeId is_value(RelationOperands& in, NodeId node, int value) {
  return in.formulas().equal(node, in.formulas().constant(value));
}

inline NodeId just_before(RelationOperands& in, int a, int b) {
  return is_value(in, offset_node(in, a, b), 1);
}

inline NodeId before(RelationOperands& in, int a, int b) {
  const NodeId first = in.place(a);
  return in.formulas().less(first, in.place(b));
}

inline NodeId just_left_of(RelationOperands& in) {
  return just_before(in, 0, 1);
}

inline NodeId just_right_of(RelationOperands& in) {
  return just_before(in, 1, 0);
}

inline NodeId left_of(RelationOperands& in) {
  return before(in, 0, 1);
}

inline NodeId right_of(RelationOperands& in) {
  return before(in, 1, 0);
}

inline NodeId adjacent(RelationOperands& in) {
  return in.formulas().disjunction({just_before(in, 0, 1), just_before(in, 1, 0)});
}

inline NodeId not_adjacent(RelationOperands& in) {
  return in.formulas().negation(adjacent(in));
}

inline NodeId in_the_middle(RelationOperands& in, NodeId (*precedes)(RelationOperands&, int, int)) {
  Formulas& formulas = in.formulas();
  return formulas.disjunction({formulas.conjunction({precedes(in, 1, 0), precedes(in, 0, 2)}),
                               formulas.conjunction({precedes(in, 2, 0), precedes(in, 0, 1)})});
}

inline NodeId between(RelationOperands& in) {
  return in_the_middle(in, before);
}

inline NodeId just_between(RelationOperands& in) {
  return in_the_middle(in, just_before);
}

inline NodeId at_an_end(RelationOperands& in) {
  const NodeId place = in.place(0);
  return in.formulas().disjunction({is_value(in, place, 0), is_value(in, place, in.place_count() - 1)});
}

inline NodeId opposite(RelationOperands& in) {
  return is_value(in, offset_node(in, 0, 1), in.place_count() / 2);
}

// Like every relation over rows, it fails for an item that is left out, and it asks for nothing more.
inline NodeId used(RelationOperands& in) {
  return in.formulas().truth(true);
}

inline NodeId among(RelationOperands& in, int subject, int begin, int end) {
  std::vector<NodeId> options;
  for (int other = begin; other < end; ++other) options.push_back(in.same(subject, other));
  return in.formulas().disjunction(std::move(options));
}

inline NodeId one_of(RelationOperands& in) {
  return among(in, 0, 1, in.size());
}

inline void add_differences(RelationOperands& in, int begin, int end, std::vector<NodeId>& parts) {
  for (int a = begin; a < end; ++a) {
    for (int b = a + 1; b < end; ++b) parts.push_back(differ(in, a, b));
  }
}

inline NodeId either(RelationOperands& in) {
  const NodeId first = in.same(0, 1);
  return in.formulas().negation(in.formulas().equal(first, in.same(0, 2)));
}

inline NodeId neither(RelationOperands& in) {
  std::vector<NodeId> parts{differ(in, 0, 1), differ(in, 0, 2)};
  if (in.are_rows()) parts.push_back(differ(in, 1, 2));
  return in.formulas().conjunction(std::move(parts));
}

inline NodeId pairs(RelationOperands& in) {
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

inline NodeId all_different(RelationOperands& in) {
  std::vector<NodeId> parts;
  add_differences(in, 0, in.size(), parts);
  return in.formulas().conjunction(std::move(parts));
}

using Basis = RelationRule::Basis;
using Form = RelationRule::Form;

// In the order of the enumeration.
// clang-format off
inline constexpr auto rules = std::to_array<RelationRule>({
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
     {"is_not_adjacent_to"}, 2, false, not_adjacent, true},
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
    {Relation::opposite, Basis::circle, Form::infix, "is_opposite", "",
     {"is_opposite"}, 2, false, opposite},
    {Relation::used, Basis::presence, Form::postfix, "is_used", "",
     {"is_used"}, 1, false, used},
});
// clang-format on

}  // namespace relation_table
}  // namespace cluec
