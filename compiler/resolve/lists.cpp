#include "compiler/resolve/lists.h"

#include <algorithm>
#include <utility>

#include "compiler/names/key_index.h"
#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/budget.h"
#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

std::int64_t whole_number(const SyntaxTree& tree, const Syntax& leaf) {
  const std::optional<Rational> number = spelled_number(tree.text(leaf));
  if (number && number->denominator() == 1) return static_cast<std::int64_t>(number->numerator());
  throw TermError(leaf.span,
                  formatted("a range holds whole numbers, and {} is not one", code(tree.text(leaf))),
                  "list the values one by one");
}

Value read_value(const SyntaxTree& tree, const Syntax& part) {
  if (part.kind != Syntax::Kind::numbered) return value_named(tree.text(part));
  Value value = value_named(tree.text(part.operands[0]));
  const std::optional<Rational> number = spelled_number(tree.text(part.operands[1]));
  if (value.number && value.number != number) {
    throw TermError(part.span,
                    formatted("{} is a number already, so it cannot have another", code(value.name)));
  }
  value.number = number;
  return value;
}

void add_part(const SyntaxTree& tree, const Syntax& part, ValueList& values) {
  if (part.kind != Syntax::Kind::range) return values.add(read_value(tree, part));
  const Range range = read_range(tree, part);
  const char32_t sign = unit_sign(tree.source->text({part.span.begin, part.operands[1].span.end}));
  values.add_range(range.first, range.step, range.count, sign);
}

[[noreturn]] void fail_as_repeated(const Rational& number, Span place) {
  throw TermError(place, formatted("the number {} is in this list twice", to_string(number)));
}

void refuse_if_seen(const Value& value, Span place, KeyIndex& seen) {
  const int next = seen.size();
  if (seen.add(value_key(value)) == next) return;
  if (is_numeral(value)) fail_as_repeated(*value.number, place);
  throw TermError(place, formatted("{} is in this list twice", code(value.name)),
                  "names match whatever their letter case, spaces and full stops");
}

/// The numbers from `low` to `high` that one part of a list holds.
struct Stretch {
  Rational low;
  Rational high;
  std::size_t part = 0;
};

void sort_by_low(std::vector<Stretch>& stretches) {
  std::stable_sort(stretches.begin(), stretches.end(),
                   [](const Stretch& a, const Stretch& b) { return a.low < b.low; });
}

auto find_overlap(const std::vector<Stretch>& sorted) {
  return std::adjacent_find(sorted.begin(), sorted.end(),
                            [](const Stretch& a, const Stretch& b) { return b.low <= a.high; });
}

/// With `expand`, each stretch is one number.
std::vector<Stretch> sorted_stretches(const ValueList& values, bool expand) {
  std::vector<Stretch> stretches;
  for (std::size_t part = 0; part < values.runs().size(); ++part) {
    const ValueList::Run& run = values.runs()[part];
    if (run.single) {
      if (run.single->number) stretches.push_back({*run.single->number, *run.single->number, part});
    } else if (expand) {
      for (int i = 0; i < run.count; ++i)
        stretches.push_back({run.first + run.step * i, run.first + run.step * i, part});
    } else {
      stretches.push_back({run.first, run.first + run.step * (run.count - 1), part});
    }
  }
  sort_by_low(stretches);
  return stretches;
}

// Ranges are expanded only if they interleave, as `1..9 step 2, 2..8 step 2` do.
void refuse_repeated_numbers(const ValueList& values, std::span<const Syntax> parts, Budget& budget) {
  std::vector<Stretch> stretches = sorted_stretches(values, false);
  auto overlap = find_overlap(stretches);
  if (overlap == stretches.end()) return;
  if (overlap[0].low != overlap[1].low) {
    budget.spend(std::int64_t{values.size()} * 4, parts[overlap[1].part].span);
    stretches = sorted_stretches(values, true);
    overlap = find_overlap(stretches);
  }
  if (overlap != stretches.end()) fail_as_repeated(overlap[1].low, parts[overlap[1].part].span);
}

}  // namespace

Range read_range(const SyntaxTree& tree, const Syntax& range) {
  const std::int64_t first = whole_number(tree, range.operands[0]);
  const std::int64_t last = whole_number(tree, range.operands[1]);
  const std::int64_t step = range.operands.size() > 2 ? whole_number(tree, range.operands[2]) : 1;
  if (last < first) {
    throw TermError(range.span, formatted("the range from {} to {} is empty", first, last),
                    formatted("put the smaller number first: `{}..{}`", last, first));
  }
  if (step <= 0) throw TermError(range.operands[2].span, "the step of a range must be at least 1");
  const std::int64_t count = (last - first) / step + 1;
  if (count > max_range_values) {
    throw TermError(range.span, formatted("this range has {} values, and the limit is 1,000,000", count));
  }
  return {first, step, static_cast<int>(count)};
}

Term range_term(const SyntaxTree& tree, const Syntax& range) {
  const auto [first, step, count] = read_range(tree, range);
  return compound_term(Term::Kind::range,
                       {number_term(first), number_term(first + step * (count - 1)), number_term(step)});
}

std::optional<int> range_size(const SyntaxTree& tree, const Syntax& range) {
  try {
    return read_range(tree, range).count;
  } catch (const TermError&) {
    return std::nullopt;
  }
}

Value value_named(std::string name) {
  const std::optional<Rational> number = spelled_number(name);
  return {std::move(name), number};
}

std::vector<Value> all_values(const ValueList& list) {
  std::vector<Value> values;
  values.reserve(list.size());
  for (int i = 0; i < list.size(); ++i) values.push_back(list.at(i));
  return values;
}

SharedValues shared_list(std::vector<Value> values) {
  auto list = std::make_shared<ValueList>();
  for (Value& value : values) list->add(std::move(value));
  return list;
}

ValueList read_part(const SyntaxTree& tree, const Syntax& part) {
  ValueList values;
  add_part(tree, part, values);
  return values;
}

ValueList read_values(const SyntaxTree& tree, std::span<const Syntax> parts, Budget& budget) {
  ValueList values;
  KeyIndex seen;
  for (const Syntax& part : parts) {
    add_part(tree, part, values);
    if (const std::optional<Value>& value = values.runs().back().single)
      refuse_if_seen(*value, part.span, seen);
    if (values.size() > max_terms) budget.spend(values.size(), part.span);
  }
  refuse_repeated_numbers(values, parts, budget);
  return values;
}

bool add_inferred_numbers(std::vector<Value>& values, std::span<const Syntax> parts) {
  if (std::any_of(values.begin(), values.end(), [](const Value& value) { return value.number.has_value(); }))
    return true;
  const std::vector<Rational> numbers = infer_numbers(values);
  std::vector<Stretch> stretches;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    values[i].number = numbers[i];
    stretches.push_back({numbers[i], numbers[i], i});
  }
  sort_by_low(stretches);
  if (const auto overlap = find_overlap(stretches); overlap != stretches.end()) {
    throw TermError(parts[overlap[1].part].span,
                    formatted("{} has the same number as {}", code(values[overlap[1].part].name),
                              code(values[overlap[0].part].name)),
                    "remove one, or give every item a number of its own with `=`");
  }
  return std::is_sorted(numbers.begin(), numbers.end());
}

SharedValues read_numbered_values(const SyntaxTree& tree, std::span<const Syntax> parts, Budget& budget) {
  ValueList list = read_values(tree, parts, budget);
  if (list.runs().size() <= max_category_items && list.size() == std::ssize(list.runs())) {
    std::vector<Value> values = all_values(list);
    if (add_inferred_numbers(values, parts)) return shared_list(std::move(values));
  }
  return std::make_shared<const ValueList>(std::move(list));
}

}  // namespace cluec
