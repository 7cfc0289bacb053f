// Relations, and the values that measure places.

#include <algorithm>
#include <utility>

#include "compiler/lower.h"
#include "compiler/lowering/lowering.h"
#include "compiler/relations.h"
#include "grammar/text/formatted.h"

namespace cluec {

using Kind = Term::Kind;

/// The operands of a term, with groups opened up and bound variables replaced.
class Lowering::Operands final : public RelationOperands {
 public:
  Operands(Lowering& lowering, const Term& term) : lowering_(lowering), term_(term), terms_(term.operands) {
    const auto needs_opening = [](const Term& operand) {
      return operand.kind == Kind::bound || operand.kind == Kind::group;
    };
    if (std::any_of(terms_.begin(), terms_.end(), needs_opening)) open_up();
    among_values_ = !std::all_of(terms_.begin(), terms_.end(), [](const Term& t) { return t.is_literal(); });
  }

  Formulas& formulas() override { return lowering_.formulas_; }
  int size() const override { return static_cast<int>(terms_.size()); }

  bool are_rows() const override {
    return !among_values_ && std::all_of(terms_.begin(), terms_.end(), [&](const Term& operand) {
      return !lowering_.vocabulary_.items_for(operand).empty();
    });
  }

  NodeId same(int a, int b) override {
    if (lowering_.compares_rows(terms_[a], terms_[b], among_values_))
      return lowering_.same_row(terms_[a], terms_[b]);
    return lowering_.equal_values(terms_[a], terms_[b]);
  }

  NodeId place(int operand) override {
    return place_node(lowering_.puzzle_, lowering_.row(terms_[operand]), term_.category);
  }

  int place_count() const override { return lowering_.puzzle_.rows(); }

  bool is_circle() const override {
    return lowering_.puzzle_.categories[term_.category].layout == Category::Layout::circle;
  }

 private:
  void open_up() {
    for (const Term& operand : terms_) {
      if (operand.kind != Kind::group) {
        Term storage;
        opened_.push_back(lowering_.ground(operand, storage));
        continue;
      }
      for (const Term& member : lowering_.puzzle_.groups[operand.index].members) {
        opened_.emplace_back(member).span = operand.span;
      }
    }
    terms_ = opened_;
  }

  Lowering& lowering_;
  const Term& term_;
  std::span<const Term> terms_;
  std::vector<Term> opened_;
  bool among_values_ = false;
};

NodeId Lowering::relation(const Term& term) {
  Operands operands(*this, term);
  return rule_of(term.relation).meaning(operands);
}

Fraction Lowering::measure(const Term& term) {
  Operands operands(*this, term);
  if (term.kind == Kind::idx) return {formulas_.linear(1, operands.place(0), 1)};
  return {term.kind == Kind::offset ? offset_node(operands, 0, 1) : distance_node(operands, 0, 1)};
}

NodeId Lowering::same_row(const Term& a, const Term& b) {
  const ItemId first = row(a);
  return same_row_node(puzzle_, first, row(b));
}

ItemId Lowering::row(const Term& term) {
  if (term.kind == Kind::item) return term.index;
  Term storage;
  const Term& value = ground(term, storage);
  if (value.is_literal()) return vocabulary_.item_for(value);
  if (value.kind == Kind::of) return row(value.operands[0]);
  const char* what = value.kind == Kind::unknown ? "an unknown" : "a number";
  throw TermError(term.span,
                  formatted("{} is {}, but an item of a category belongs here", quoted(value), what),
                  "only items have a row and a place; compare other values with `=` or `<`");
}

}  // namespace cluec
