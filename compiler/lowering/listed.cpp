// Values from lists, and how they compare with each other and with numbers.
#include <utility>

#include "compiler/lowering/lowering.h"

namespace cluec {

NodeId Lowering::chosen(NodeId selector, std::span<const Listed::Choice::Option> options) {
  if (options.size() == 1) return options[0].index;
  const std::size_t half = options.size() / 2;
  const NodeId is_early = formulas_.less(selector, formulas_.constant(options[half].key));
  const NodeId early = chosen(selector, options.first(half));
  return formulas_.choice(is_early, early, chosen(selector, options.subspan(half)));
}

NodeId Lowering::index(const Listed& listed) {
  if (const auto* cell = std::get_if<Listed::Cell>(&listed.form)) return place(cell->row, cell->category);
  if (const auto* choice = std::get_if<Listed::Choice>(&listed.form))
    return chosen(choice->selector, choice->options);
  return std::get<NodeId>(listed.form);
}

Number Lowering::number(const Listed& listed) {
  const NodeId at = index(listed);
  const Fraction value = listed.domain->number(formulas_, at);
  if (listed.domain->without_number() == nullptr) return {value, listed.present};
  return {value, both(listed.present, listed.domain->has_number(formulas_, at))};
}

NodeId Lowering::takes(const Listed& listed, int index) {
  // `colour of Ann is red` becomes `Ann is red`, so that both encode and grade alike.
  if (const auto* cell = std::get_if<Listed::Cell>(&listed.form))
    return same_row(cell->row, row_of(puzzle_.item_id(cell->category, index)));
  const auto is = [&](NodeId node, int value) { return formulas_.equal(node, formulas_.constant(value)); };
  const auto* choice = std::get_if<Listed::Choice>(&listed.form);
  if (choice == nullptr) return if_present(listed.present, is(std::get<NodeId>(listed.form), index));
  // Each of these parts has few variables, so it propagates fully and is a small step to explain.
  std::vector<NodeId> parts;
  parts.reserve(choice->options.size());
  for (const auto& [key, option] : choice->options)
    parts.push_back(
        formulas_.disjunction({formulas_.negation(is(choice->selector, key)), is(option, index)}));
  return if_present(listed.present, formulas_.conjunction(std::move(parts)));
}

NodeId Lowering::equal(const Listed& a, const Listed& b) {
  const NodeId first = index(a);
  const NodeId second = index(b);
  const Presence present = both(a.present, b.present);
  if (a.domain == b.domain) return if_present(present, formulas_.equal(first, second));
  const NodeId same_name = formulas_.equal(a.domain->namesake_in(*b.domain, formulas_, first), second);
  if (!a.domain->has_any_number() || !b.domain->has_any_number()) return if_present(present, same_name);
  const Number first_number = number({a.domain, first});
  const NodeId same_number = equal(first_number, number({b.domain, second}));
  return if_present(present, formulas_.disjunction({same_name, same_number}));
}

NodeId Lowering::equal(const Listed& a, const Number& b) {
  return equal(number(a), b);
}

NodeId Lowering::equal(const Number& a, const Number& b) {
  const AlignedPair sides = aligned(formulas_, a.value, b.value);
  const NodeId same = formulas_.equal(sides.first, sides.second);
  return if_present(both(a.present, b.present), same);
}

NodeId Lowering::less(const Number& a, const Number& b, bool or_equal) {
  const auto [first, second, denominator] = aligned(formulas_, a.value, b.value);
  const NodeId in_order = or_equal ? formulas_.at_most(first, second) : formulas_.less(first, second);
  return if_present(both(a.present, b.present), in_order);
}

}  // namespace cluec
