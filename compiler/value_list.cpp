#include "compiler/value_list.h"

#include <algorithm>
#include <utility>

namespace cluec {

void ValueList::add(Value value) {
  runs_.push_back({.start = size(), .single = std::move(value)});
}

void ValueList::add_range(std::int64_t first, std::int64_t step, int count) {
  runs_.push_back({.start = size(), .count = count, .first = first, .step = step});
}

Value ValueList::at(int index) const {
  const Run& run = *std::prev(std::ranges::upper_bound(runs_, index, {}, &Run::start));
  if (run.single) return *run.single;
  const Int number = run.first + Int{run.step} * (index - run.start);
  return {to_string(number), Rational(number)};
}

}  // namespace cluec
