// Rows, and their places in an order.
#include "compiler/lowering/lowering.h"

namespace cluec {

NodeId Lowering::row(const Row& row) {
  if (row.item) return row_node(puzzle_, *row.item);
  if (row.category == puzzle_.anchor()) return row.index;
  std::vector<Listed::Choice::Option> rows(puzzle_.categories[row.category].size());
  for (int i = 0; i < std::ssize(rows); ++i)
    rows[i] = {i, row_node(puzzle_, puzzle_.item_id(row.category, i))};
  return chosen(row.index, rows);
}

Presence Lowering::has_row(const Row& row) {
  if (!puzzle_.may_be_left_out(puzzle_.item_id(row.category, 0))) return row.present;
  if (row.item) return both(row.present, used_node(puzzle_, *row.item));
  const NodeId node = this->row(row);
  return both(row.present, formulas_.less(node, formulas_.constant(puzzle_.left_out())));
}

NodeId Lowering::same_row(const Row& a, const Row& b) {
  if (a.item && b.item)
    return if_present(both(a.present, b.present), same_row_node(puzzle_, *a.item, *b.item));
  if (a.item) return same_row(b, a);
  // The item that `a` picks is the one of its category in the other row.
  const NodeId same = formulas_.equal(a.index, place(b, a.category));
  return if_present(both(a.present, has_row(b)), same);
}

NodeId Lowering::place(const Row& row, int category) {
  if (row.item) return place_node(puzzle_, *row.item, category);
  return row.category == category ? row.index : place_of_row(puzzle_, this->row(row), category);
}

}  // namespace cluec
