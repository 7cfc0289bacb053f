// Relations, comparisons, and the values that measure places.
#include "compiler/relations.h"

#include "compiler/expand/expander.h"
#include "compiler/names/message_parts.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

/// The operands of a relation, as the table of relations sees them.
class Expander::RelationParts final : public RelationOperands {
 public:
  RelationParts(Expander& expander, const Term& term, const Setting& setting)
      : expander_(expander),
        category_(term.category),
        operands_(expander.expand_all(term.operands, setting)),
        among_(expander.among(operands_)) {}

  Formulas& formulas() override { return expander_.formulas_; }
  int size() const override { return static_cast<int>(operands_.size()); }
  bool are_rows() const override { return expander_.are_all_rows(operands_); }
  NodeId same(int a, int b) override { return expander_.same(operands_[a], operands_[b], among_); }
  NodeId place(int operand) override {
    return expander_.lowering_.place(expander_.as_row(operands_[operand]), category_);
  }
  int place_count() const override { return order().size(); }
  bool is_circle() const override { return order().layout == Category::Layout::circle; }

  /// That every operand has a row.
  Presence placed() {
    Lowering& lowering = expander_.lowering_;
    Presence present;
    for (const Operand& operand : operands_)
      present = lowering.both(present, lowering.has_row(expander_.as_row(operand)));
    return present;
  }

 private:
  const Category& order() const { return expander_.puzzle_.categories[category_]; }

  Expander& expander_;
  int category_;
  std::vector<Operand> operands_;
  Among among_;
};

NodeId Expander::relation(const Term& term, const Setting& setting) {
  const RelationRule& rule = rule_of(term.relation);
  RelationParts parts(*this, term, setting);
  const NodeId meaning = rule.meaning(parts);
  const Presence placed = rule.basis == RelationRule::Basis::sameness ? Presence() : parts.placed();
  if (placed && rule.is_denial) return formulas_.disjunction({formulas_.negation(*placed), meaning});
  return lowering_.if_present(placed, meaning);
}

Number Expander::measure(const Term& term, const Setting& setting) {
  RelationParts parts(*this, term, setting);
  const NodeId node = term.kind == Kind::idx      ? formulas_.linear(1, parts.place(0), 1)
                      : term.kind == Kind::offset ? offset_node(parts, 0, 1)
                                                  : distance_node(parts, 0, 1);
  return {{node}, parts.placed()};
}

NodeId Expander::comparison(const Term& term, const Setting& setting) {
  const Operand left = expand(term.operands[0], setting);
  const Operand right = expand(term.operands[1], setting);
  switch (term.comparison) {
    case Comparison::equal: return equality(left, right);
    case Comparison::not_equal: return formulas_.negation(equality(left, right));
    case Comparison::less: return in_order(left, right, false);
    case Comparison::at_most: return in_order(left, right, true);
    case Comparison::greater: return in_order(right, left, false);
    case Comparison::at_least: break;
  }
  return in_order(right, left, true);
}

NodeId Expander::in_order(const Operand& a, const Operand& b, bool or_equal) {
  const std::optional<int> own_set = set_of(a);
  const std::optional<int> set = own_set ? own_set : set_of(b);
  const auto rank = [&](const Operand& operand) {
    return set ? place_in_set(*set, operand) : as_number(operand);
  };
  // A mistake is reported in the side that is written first.
  const bool is_swapped = b.span.begin < a.span.begin;
  const Number first = rank(is_swapped ? b : a);
  const Number second = rank(is_swapped ? a : b);
  return is_swapped ? lowering_.less(second, first, or_equal) : lowering_.less(first, second, or_equal);
}

Number Expander::place_in_set(int set, const Operand& operand) {
  const ValueSet& declared = puzzle_.sets[set];
  if (declared.is_cycle) {
    throw TermError(operand.span,
                    formatted("the cycle {} has no first or last member, so none is less than another",
                              code(declared.name)),
                    "step round it, as in `a = b + 1`, or declare it with `set`");
  }
  const bool is_member =
      operand.is_literal() ? names_.set_of(names_.value_of(*operand.term)) == set : set_of(operand) == set;
  if (!is_member) {
    throw TermError(operand.span,
                    formatted("{} is not a value of the set {}, as the other side is", quoted(*operand.term),
                              code(declared.name)),
                    "`<` and `>` compare two numbers, or two values of one set");
  }
  const Listed place = as_member_of(types_.of_set(set).domain, operand);
  return {{lowering_.index(place)}, place.present};
}

}  // namespace cluec
