#include "compiler/value_list.h"

#include <algorithm>
#include <utility>

#include "grammar/text/unicode.h"

namespace cluec {

void ValueList::add(Value value) {
  runs_.push_back({.start = size(), .single = std::move(value)});
}

void ValueList::add_range(std::int64_t first, std::int64_t step, int count, char32_t sign) {
  runs_.push_back({.start = size(), .count = count, .first = first, .step = step, .sign = sign});
}

Value ValueList::at(int index) const {
  const Run& run = *std::prev(std::ranges::upper_bound(runs_, index, {}, &Run::start));
  if (run.single) return *run.single;
  const Int number = run.first + Int{run.step} * (index - run.start);
  std::string name = to_string(number);
  if (run.sign != 0) {
    std::string sign;
    append_character(sign, run.sign);
    name.insert(run.sign == '%' ? name.size() : name.find_first_not_of('-'), sign);
  }
  return {std::move(name), Rational(number)};
}

}  // namespace cluec
