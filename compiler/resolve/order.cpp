#include "compiler/resolve/order.h"

#include <algorithm>

#include "compiler/names/message_parts.h"
#include "compiler/term_error.h"
#include "compiler/write_source.h"
#include "grammar/text/formatted.h"

namespace cluec {
namespace {

// The digit of `May = 5` counts too.
bool has_digit(const Category& category) {
  return std::any_of(category.items.begin(), category.items.end(), [](const Value& item) {
    return item.number || item.name.find_first_of("0123456789") != std::string::npos;
  });
}

bool has_numbers(const Category& category) {
  return std::all_of(category.items.begin(), category.items.end(),
                     [](const Value& item) { return item.number.has_value(); });
}

}  // namespace

std::optional<int> find_default_order(const Puzzle& puzzle) {
  std::vector<int> with_digits;
  for (int index = 0; index < puzzle.category_count(); ++index) {
    if (puzzle.categories[index].is_default_order()) return index;
    if (!puzzle.categories[index].is_pool() && has_digit(puzzle.categories[index]))
      with_digits.push_back(index);
  }
  if (with_digits.size() != 1 || !has_numbers(puzzle.categories[with_digits[0]])) return std::nullopt;
  return with_digits[0];
}

void fail_without_order(const Puzzle& puzzle, Span span) {
  const bool any_digits = std::any_of(puzzle.categories.begin(), puzzle.categories.end(), has_digit);
  std::vector<std::string> choices;
  for (const Category& category : puzzle.categories) {
    if (!any_digits || has_digit(category)) choices.push_back(code("by " + name_source(category.name)));
  }
  if (choices.empty()) {
    throw TermError(span, "this is about the order of a grid's rows, but the puzzle has no categories",
                    "compare numbers with `<` or `>`");
  }
  throw TermError(span, "it is not clear which order this goes by",
                  formatted("add {}, or declare one category with `positions`", some_of(choices, "or")));
}

std::string numbering_advice(const Category& category) {
  return formatted("list the items in ascending order, or give each its number, as in {}",
                   code(formatted("{} = 1, {} = 2", name_source(category.items[0].name),
                                  name_source(category.items[1].name))));
}

void require_ordered(const Category& category, Span span) {
  if (category.ordered) return;
  throw TermError(
      span, formatted("the order of {} is not clear, since its numbers do not ascend", code(category.name)),
      numbering_advice(category));
}

}  // namespace cluec
