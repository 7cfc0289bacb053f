#include "compiler/lowering/domain.h"

#include <span>
#include <utility>

#include "compiler/numerals.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Run = ValueList::Run;

/// Over one run, a function of the index is `first + step * (index - start)`.
struct Line {
  Int first = 0;
  Int step = 0;
};

// A table encodes better than a tree of choices, so it is used unless it would dwarf the list as written.
bool fits_a_table(std::span<const Run> runs) {
  const int size = runs.back().start + runs.back().count;
  return runs.size() > 1 && size <= 1024 + 8 * std::ssize(runs);
}

template <class LineOf>
NodeId choice_of_lines(Formulas& formulas, NodeId index, std::span<const Run> runs, const LineOf& line_of) {
  if (runs.size() == 1) {
    const Line line = line_of(runs[0]);
    return formulas.linear(line.step, index, line.first - checked_multiply(line.step, runs[0].start));
  }
  const std::size_t half = runs.size() / 2;
  const NodeId is_early = formulas.less(index, formulas.constant(runs[half].start));
  const NodeId early = choice_of_lines(formulas, index, runs.first(half), line_of);
  return formulas.choice(is_early, early, choice_of_lines(formulas, index, runs.subspan(half), line_of));
}

template <class LineOf>
NodeId piecewise(Formulas& formulas, NodeId index, std::span<const Run> runs, const LineOf& line_of) {
  if (!fits_a_table(runs)) return choice_of_lines(formulas, index, runs, line_of);
  std::vector<Int> table;
  for (const Run& run : runs) {
    const Line line = line_of(run);
    for (int i = 0; i < run.count; ++i) table.push_back(line.first + line.step * i);
  }
  return formulas.lookup(index, std::move(table));
}

bool is_numbered(const Run& run) {
  return !run.single || run.single->number;
}

}  // namespace

Domain::Domain(SharedValues values) : values_(std::move(values)) {
  for (const Run& run : values_->runs()) {
    has_any_number_ |= is_numbered(run);
    if (!is_numbered(run) && without_number_ == nullptr) without_number_ = &*run.single;
  }
}

void Domain::index_values() {
  if (std::exchange(indexed_, true)) return;
  for (const Run& run : values_->runs()) {
    if (!run.single) {
      ranges_.push_back(&run);
      continue;
    }
    const auto add = [&](const std::string& key) {
      if (keys_.add(key) == std::ssize(index_of_key_)) index_of_key_.push_back(run.start);
    };
    if (run.single->number) add(number_key(*run.single->number));
    if (!is_numeral(*run.single)) add(name_key(run.single->name));
  }
}

std::optional<int> Domain::find(const std::string& key) {
  index_values();
  const std::optional<int> found = keys_.find(key);
  return found ? std::optional(index_of_key_[*found]) : std::nullopt;
}

std::optional<int> Domain::index_of_name(const std::string& name) {
  return find(name_key(name));
}

std::optional<int> Domain::index_of_number(const Rational& number) {
  if (const std::optional<int> index = find(number_key(number))) return index;
  if (number.denominator() != 1) return std::nullopt;
  for (const Run* run : ranges_) {
    const Int distance = number.numerator() - run->first;
    const Int steps = distance / run->step;
    if (distance % run->step == 0 && steps >= 0 && steps < run->count) return run->start + steps;
  }
  return std::nullopt;
}

std::optional<int> Domain::index_of(const Value& value) {
  const std::optional<int> namesake = is_numeral(value) ? std::nullopt : index_of_name(value.name);
  return namesake || !value.number ? namesake : index_of_number(*value.number);
}

Fraction Domain::number(Formulas& formulas, NodeId index) {
  if (formulas[index].is_constant())
    return constant_fraction(formulas, values_->at(static_cast<int>(formulas[index].low)).number.value_or(0));
  if (const auto known = numbers_.find(index); known != numbers_.end()) return known->second;
  Int common = 1;
  for (const Run& run : values_->runs()) {
    if (run.single && run.single->number)
      common = least_common_multiple(common, run.single->number->denominator());
  }
  const NodeId node = piecewise(formulas, index, values_->runs(), [&](const Run& run) {
    if (!run.single) return Line{checked_multiply(run.first, common), checked_multiply(run.step, common)};
    return Line{(run.single->number.value_or(0) * common).numerator()};
  });
  return numbers_[index] = {node, common};
}

NodeId Domain::has_number(Formulas& formulas, NodeId index) const {
  if (without_number_ == nullptr) return formulas.truth(true);
  const NodeId flag =
      piecewise(formulas, index, values_->runs(), [](const Run& run) { return Line{is_numbered(run)}; });
  return formulas.less(formulas.constant(0), flag);
}

NodeId Domain::namesake_in(Domain& other, Formulas& formulas, NodeId index) const {
  return piecewise(formulas, index, values_->runs(), [&](const Run& run) {
    const bool has_name = run.single && !is_numeral(*run.single);
    return Line{has_name ? other.index_of_name(run.single->name).value_or(-1) : -1};
  });
}

}  // namespace cluec
