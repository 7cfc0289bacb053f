// Finding a value in a list, and the member of a family that such values pick.
#include <algorithm>
#include <array>
#include <utility>

#include "compiler/lowering/lowering.h"

namespace cluec {
namespace {

constexpr int not_found = -1;
// Past this many entries, a table from values to places is larger than any list that it could search.
constexpr int most_tabulated = 100'000;

}  // namespace

Listed Lowering::within(Domain& list, NodeId index, Presence present) {
  const NodeId first = formulas_.constant(0);
  const NodeId last = formulas_.constant(list.values()->size() - 1);
  const NodeId is_inside =
      formulas_.conjunction({formulas_.at_most(first, index), formulas_.at_most(index, last)});
  return {&list, formulas_.maximum(first, formulas_.minimum(index, last)), both(present, is_inside)};
}

Listed Lowering::found_in(Domain& list, const Value& value) {
  const std::optional<int> place = list.index_of(value);
  return {&list, formulas_.constant(place.value_or(0)), place ? Presence() : formulas_.truth(false)};
}

Listed Lowering::found_in(Domain& list, const Listed& listed) {
  const ValueList& values = *listed.domain->values();
  if (listed.domain == &list) return {&list, index(listed), listed.present};
  if (values.size() > most_tabulated) return found_in(list, number(listed));
  const NodeId at = index(listed);
  const auto first = static_cast<int>(formulas_[at].low);
  std::vector<Int> places(static_cast<std::size_t>(formulas_[at].high - first + 1));
  for (int i = 0; i < std::ssize(places); ++i)
    places[i] = list.index_of(values.at(first + i)).value_or(not_found);
  return within(list, formulas_.lookup(formulas_.linear(1, at, -first), std::move(places)), listed.present);
}

Listed Lowering::found_in(Domain& list, const Number& number) {
  const auto [node, denominator] = number.value;
  const Int low = formulas_[node].low;
  const Int high = formulas_[node].high;
  if (high - low < most_tabulated) {
    std::vector<Int> places;
    for (Int n = low; n <= high; ++n)
      places.push_back(list.index_of_number({n, denominator}).value_or(not_found));
    return within(list, formulas_.lookup(formulas_.linear(1, node, -low), std::move(places)), number.present);
  }
  // At most one of the comparisons holds, and it lifts the sum from not_found to its own place.
  std::vector<Addend> matches;
  for (int place = 0; place < list.values()->size(); ++place) {
    if (const std::optional<Rational> own = list.values()->at(place).number)
      matches.push_back(
          {place - not_found, equal(Number{number.value}, Number{constant_fraction(formulas_, *own)})});
  }
  return within(list, formulas_.sum(matches, not_found), number.present);
}

Listed Lowering::stepped(const Listed& start, const Number& steps, bool wraps) {
  NodeId place = formulas_.sum(std::array{Addend{1, index(start)}, Addend{1, steps.value.node}});
  if (wraps) place = formulas_.remainder(place, formulas_.constant(start.domain->values()->size()));
  return within(*start.domain, place, both(start.present, steps.present));
}

Listed Lowering::member(const Family& family, Domain& values, std::span<const Listed> indexes) {
  NodeId selector = formulas_.constant(0);
  Presence present;
  std::vector<int> reachable{0};
  for (const Listed& listed : indexes) {
    const NodeId place = index(listed);
    const int size = listed.domain->values()->size();
    selector = formulas_.sum(std::array{Addend{size, selector}, Addend{1, place}});
    present = both(present, listed.present);
    for (const int outer : std::exchange(reachable, {})) {
      for (auto i = static_cast<int>(formulas_[place].low); i <= formulas_[place].high; ++i)
        reachable.push_back(outer * size + i);
    }
  }
  if (family.is_given()) {
    std::vector<Int> table(family.given.begin() + reachable.front(),
                           family.given.begin() + reachable.back() + 1);
    return {&values, formulas_.lookup(formulas_.linear(1, selector, -reachable.front()), std::move(table)),
            present};
  }
  const auto node_of = [&](int member) {
    return variable_node(puzzle_, puzzle_.variable_of_unknown(family.first_unknown + member));
  };
  if (reachable.size() == 1) return {&values, node_of(reachable[0]), present};
  Listed::Choice choice{selector};
  for (const int member : reachable) choice.options.push_back({member, node_of(member)});
  return {&values, std::move(choice), present};
}

}  // namespace cluec
