#include "runtime/generate/clue_shapes.h"

#include <stdexcept>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "compiler/relation_table.h"

namespace cluec {

ShapeMaker::ShapeMaker(const Category& order, RowRelations& relations) : relations_(relations) {
  sample_.categories.assign(1 + most_slots, {.items = std::vector<Value>(order.items.size())});
  sample_.categories[0] = order;
  sample_.default_order = 0;
  lay_out_grid(sample_);
  for (int slot = 0; slot < most_slots; ++slot) slot_items_[slot] = sample_.item_id(slot + 1, 0);
}

ClueShape ShapeMaker::shape_of(const Term& statement) {
  std::vector<int> slots;
  list_slots(statement, slots);
  ClueShape shape = slots.size() <= 2 ? ClueShape{{link(statement)}} : cases_of(statement);
  shape.slots = static_cast<int>(slots.size());
  return shape;
}

ClueShape ShapeMaker::cases_of(const Term& statement) {
  if (statement.kind == Term::Kind::relation) return cases_of_relation(statement);
  const Link p = link(statement.operands[0]);
  const Link q = link(statement.operands[1]);
  if (statement.kind == Term::Kind::implication) return {{!p}, {p, q}};
  if (statement.kind == Term::Kind::exclusive_or) return {{p, !q}, {!p, q}};
  throw std::logic_error("a kind of clue has no shape");
}

// Its operands are the slots, in order.
ClueShape ShapeMaker::cases_of_relation(const Term& statement) {
  const auto same = [&](int a, int b) { return link(a, Relation::same, b); };
  const auto in_the_middle = [&](Relation precedes) {
    return ClueShape{{link(1, precedes, 0), link(0, precedes, 2)},
                     {link(2, precedes, 0), link(0, precedes, 1)}};
  };
  switch (statement.relation) {
    case Relation::between: return in_the_middle(Relation::left_of);
    case Relation::just_between: {
      ClueShape shape = in_the_middle(Relation::just_left_of);
      if (sample_.categories[0].layout == Category::Layout::circle) return shape;
      const RowRelation& two_apart = relations_.of([](int a, int b) { return a - b == 2 || b - a == 2; });
      shape.either_way = {link(0, Relation::adjacent, 1), link(0, Relation::adjacent, 2), {1, &two_apart, 2}};
      return shape;
    }
    case Relation::either: return {{same(1, 0), !same(0, 2)}, {same(2, 0), !same(0, 1)}};
    case Relation::pairs:
      return {{same(2, 0), !same(0, 1), same(1, 3)}, {same(3, 0), !same(0, 1), same(1, 2)}};
    case Relation::neither:
    case Relation::all_different: {
      ClueShape apart;
      for (int b = 1; b < std::ssize(statement.operands); ++b) {
        for (int a = 0; a < b; ++a) apart.first.push_back(!same(a, b));
      }
      return apart;
    }
    default: throw std::logic_error("a kind of clue has no shape");
  }
}

Link ShapeMaker::link(int from, Relation relation, int to) {
  return link(relation_term(relation, {item_term(slot_items_[from]), item_term(slot_items_[to])}));
}

Link ShapeMaker::link(const Term& part) {
  std::vector<int> slots;
  list_slots(part, slots);
  // A part about one item is linked to an unused slot, whose row makes no difference.
  if (slots.size() == 1) slots.push_back(slots[0] + 1);

  const NodeId formula = lower_statement(sample_, part);
  Evaluator evaluator(sample_.formulas);
  Solution rows(sample_.variable_count());
  const auto holds = [&](int first, int second) {
    rows[sample_.variable_of_item(slot_items_[slots[0]])] = first;
    rows[sample_.variable_of_item(slot_items_[slots[1]])] = second;
    evaluator.load(rows);
    return evaluator.holds(formula);
  };
  return {slots[0], &relations_.of(holds), slots[1]};
}

void ShapeMaker::list_slots(const Term& term, std::vector<int>& slots) const {
  if (term.kind == Term::Kind::item) slots.push_back(sample_.category_of(term.index) - 1);
  // In `a = b + 1`, a follows from b.
  if (term.kind == Term::Kind::comparison && term.comparison == Comparison::equal) {
    list_slots(term.operands[1], slots);
    return list_slots(term.operands[0], slots);
  }
  for (const Term& operand : term.operands) list_slots(operand, slots);
}

}  // namespace cluec
