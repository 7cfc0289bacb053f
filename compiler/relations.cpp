#include "compiler/relations.h"

#include "compiler/relation_table.h"

namespace cluec {
namespace {

using relation_table::rules;

constexpr RelationSpelling::Form spelling_form(const RelationRule& rule) {
  switch (rule.form) {
    case RelationRule::Form::postfix: return RelationSpelling::Form::postfix;
    case RelationRule::Form::ternary: return RelationSpelling::Form::ternary;
    case RelationRule::Form::call: return RelationSpelling::Form::call;
    default: return rule.chains ? RelationSpelling::Form::chain : RelationSpelling::Form::infix;
  }
}

// Files could use these words as names before they were relations.
constexpr bool yields_to_names(const RelationRule& rule) {
  return rule.relation == Relation::opposite || rule.relation == Relation::used;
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
      all.words[all.count] = {name, spelling_form(rule), yields_to_names(rule)};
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
