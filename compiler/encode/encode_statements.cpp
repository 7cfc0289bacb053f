// Statements as clauses: support clauses where a table is small, and gates otherwise.
#include <algorithm>
#include <stdexcept>

#include "compiler/encode/encoder.h"
#include "compiler/encode/table_clauses.h"

namespace cluec {
namespace {

constexpr Int max_triple_cells = 4096;

bool is_junction(Op op) {
  return op == Op::conjunction || op == Op::disjunction;
}

/// Whether it joins statements about one atom each, which a single clause or gate handles best.
bool is_simple_junction(const Formulas& formulas, NodeId formula) {
  return is_junction(formulas[formula].op) && formulas[formula].atoms.count > 1 &&
         formulas[formula].operand_count <= formulas[formula].atoms.count &&
         std::ranges::all_of(formulas.operands(formula),
                             [&](NodeId id) { return formulas[id].atoms.count == 1; });
}

}  // namespace

const TruthTable* Encoder::small_table(NodeId formula) {
  const FewAtoms& atoms = formulas_[formula].atoms;
  if (!atoms.complete() || is_simple_junction(formulas_, formula)) return nullptr;
  Int cells = 1;
  for (const NodeId atom : atoms.list()) {
    if (!number(atom).is_one_hot()) return nullptr;
    cells *= formulas_[atom].high + 1;
  }
  if (atoms.count == FewAtoms::capacity && cells > max_triple_cells) return nullptr;
  return tables_.table_of(formulas_, formula);
}

void Encoder::require_table(const TruthTable& table, Lit guard, bool wanted) {
  std::array<const OneHot*, FewAtoms::capacity> atoms{};
  for (std::size_t i = 0; i < table.atoms.size(); ++i) atoms[i] = &number(table.atoms[i]).cases;
  add_support_clauses(gates_, table, std::span(atoms).first(table.atoms.size()), wanted, guard);
}

void Encoder::require(NodeId formula, Lit guard, bool wanted) {
  const Op op = formulas_[formula].op;
  const auto operands = formulas_.operands(formula);
  if (op == Op::negation) return require(operands[0], guard, !wanted);
  if (op == Op::conjunction && wanted && !formulas_[formula].atoms.complete())
    return require_parts(formula, guard);
  if (op == (wanted ? Op::conjunction : Op::disjunction)) {
    for (const NodeId operand : operands) require(operand, guard, wanted);
    return;
  }
  if (const TruthTable* table = small_table(formula)) return require_table(*table, guard, wanted);
  std::vector<Lit> clause = is_junction(op) ? operand_literals(formula, wanted)
                                            : std::vector{wanted ? literal(formula) : ~literal(formula)};
  clause.push_back(~guard);
  gates_.add_clause(clause);
}

void Encoder::require_parts(NodeId conjunction, Lit guard) {
  const DistinctSets parts = distinct_sets(formulas_, {&conjunction, 1});
  for (const DistinctSet& set : parts.sets) require(set, guard);
  for (const NodeId part : parts.rest) require(part, guard);
}

void Encoder::require(const DistinctSet& set, Lit guard) {
  std::map<Int, std::vector<Lit>> takers;
  std::size_t one_hot_members = 0;
  for (auto member = set.members.begin(); member != set.members.end(); ++member) {
    const EncodedNumber& own = number(member->node);
    for (const auto& [value, literal] : own.cases) takers[value + member->shift].push_back(literal);
    one_hot_members += own.is_one_hot() ? 1 : 0;
    for (auto other = set.members.begin(); other != member; ++other) {
      if (own.is_one_hot() && number(other->node).is_one_hot()) continue;
      gates_.add_clause({~guard, ~binary_equals(*member, *other)});
    }
  }
  // Clause learning cannot count, so it is told when the values are too few, or only just enough.
  if (takers.size() < one_hot_members) return gates_.add_clause({~guard});
  for (auto& [value, literals] : takers) {
    gates_.at_most_one(literals, guard);
    literals.push_back(~guard);
    if (takers.size() == one_hot_members) gates_.add_clause(literals);
  }
}

std::vector<Lit> Encoder::operand_literals(NodeId formula, bool wanted) {
  std::vector<Lit> literals;
  for (const NodeId operand : formulas_.operands(formula))
    literals.push_back(wanted ? literal(operand) : ~literal(operand));
  return literals;
}

Lit Encoder::table_literal(const TruthTable& table) {
  for (const bool truth : {true, false}) {
    const auto count = std::ranges::count(table.cells, truth);
    if (count == 0) return truth ? never : always;
    if (count > 1 || table.atoms.size() != 1) continue;
    const Lit only = has_value(table.atoms[0], std::ranges::find(table.cells, truth) - table.cells.begin());
    return truth ? only : ~only;
  }
  const Lit holds = gates_.new_literal();
  require_table(table, holds, true);
  require_table(table, ~holds, false);
  return holds;
}

// The sets add no meaning, but let a condition such as `if f then all_different(...)` be refuted by counting.
Lit Encoder::conjunction_literal(NodeId conjunction) {
  constexpr int pairs_of_seven = 21;  // Clause learning copes with smaller sets.
  const Lit holds = gates_.all(operand_literals(conjunction, true));
  if (formulas_[conjunction].operand_count < pairs_of_seven) return holds;
  for (const DistinctSet& set : distinct_sets(formulas_, {&conjunction, 1}).sets) require(set, holds);
  return holds;
}

Lit Encoder::literal(NodeId formula) {
  if (const auto known = literals_.find(formula); known != literals_.end()) return known->second;
  const Lit defined = define_literal(formula);
  return literals_[formula] = defined;
}

Lit Encoder::define_literal(NodeId formula) {
  const Node& node = formulas_[formula];
  const auto operands = formulas_.operands(formula);
  if (node.is_knowledge()) throw std::logic_error("knowledge must be lowered before it is encoded");
  if (node.op == Op::negation) return ~literal(operands[0]);
  const bool compares_atoms = node.op == Op::equal && formulas_[operands[0]].is_atom() &&
                              (formulas_[operands[1]].is_atom() || formulas_[operands[1]].is_constant());
  const bool is_full_junction = is_junction(node.op) && node.atoms.count == FewAtoms::capacity;
  if (!compares_atoms && !is_full_junction) {
    if (const TruthTable* table = small_table(formula)) return table_literal(*table);
  }
  switch (node.op) {
    case Op::conjunction: return conjunction_literal(formula);
    case Op::disjunction: return gates_.any(operand_literals(formula, true));
    case Op::equal: return equal(operands[0], operands[1]);
    case Op::at_most: return at_most(operands[0], operands[1]);
    case Op::member:
      return member_literal(gates_, formulas_.tuples(formula), [&](std::size_t column, Int value) {
        return has_value(operands[column], value);
      });
    default: return has_value(formula, 1);
  }
}

Lit Encoder::has_value(NodeId node, Int value) {
  if (value < formulas_[node].low || value > formulas_[node].high) return never;
  const EncodedNumber& encoded = number(node);
  return encoded.is_one_hot() ? one_hot_has_value(encoded.cases, value)
                              : binary_has_value(gates_, *encoded.binary, value);
}

Lit Encoder::is_at_most(NodeId node, Int bound) {
  const std::optional<Lit> by_ladder = count_at_most(node, bound);
  return by_ladder ? *by_ladder : is_at_most(number(node), bound);
}

Lit Encoder::is_at_most(const EncodedNumber& number, Int bound) {
  return number.is_one_hot() ? one_hot_at_most(gates_, number.cases, bound)
                             : binary_at_most(gates_, *number.binary, bound);
}

Lit Encoder::equal(NodeId a, NodeId b) {
  if (const auto within = formulas_[b].is_constant() ? count_at_most(a, formulas_[b].low) : std::nullopt)
    return gates_.both(*within, ~is_at_most(a, formulas_[b].low - 1));
  if (const std::optional<Lit> by_columns = equal_by_columns(a, b)) return *by_columns;
  if (formulas_[a].is_constant()) return has_value(b, formulas_[a].low);
  if (formulas_[b].is_constant()) return has_value(a, formulas_[b].low);
  Lit& known = equalities_[std::minmax(a, b)];
  if (known) return known;
  const EncodedNumber& left = number(a);
  const EncodedNumber& right = number(b);
  if (left.is_one_hot() && right.is_one_hot()) return known = one_hot_equal(gates_, left.cases, right.cases);
  return known = binary_equals({a}, {b});
}

Lit Encoder::binary_equals(const DistinctSet::Member& a, const DistinctSet::Member& b) {
  const Int low = std::min(formulas_[a.node].low + a.shift, formulas_[b.node].low + b.shift);
  const Int high = std::max(formulas_[a.node].high + a.shift, formulas_[b.node].high + b.shift);
  const Binary first = binary_within(a.node, low - a.shift, high - a.shift);
  return binary_equal(gates_, first, binary_within(b.node, low - b.shift, high - b.shift));
}

Lit Encoder::at_most(NodeId a, NodeId b) {
  if (formulas_[b].is_constant()) return is_at_most(a, formulas_[b].low);
  if (formulas_[a].is_constant()) return ~is_at_most(b, formulas_[a].low - 1);
  const Int low = std::min(formulas_[a].low, formulas_[b].low);
  const Int high = std::max(formulas_[a].high, formulas_[b].high);
  const Binary first = binary_within(a, low, high);
  return binary_at_most(gates_, first, binary_within(b, low, high));
}

}  // namespace cluec
