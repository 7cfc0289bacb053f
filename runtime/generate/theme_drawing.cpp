#include <algorithm>

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/theme.h"

namespace cluec {
namespace {

/// `wanted` of the numbers below `available`, in ascending order.
std::vector<int> sample(int available, int wanted, Random& random) {
  std::vector<int> chosen;
  chosen.reserve(wanted);
  for (int i = 0; std::ssize(chosen) < wanted; ++i) {
    if (random.below(available - i) < wanted - std::ssize(chosen)) chosen.push_back(i);
  }
  return chosen;
}

Category without_items(const Category& category) {
  return {.name = category.name,
          .layout = category.layout,
          .ordered = category.ordered,
          .phrases = category.phrases};
}

bool has_plain_numbers(const Category& category) {
  return std::ranges::all_of(
      category.items, [](const Value& item) { return item.number && item.name == to_string(*item.number); });
}

/// Plain numbers go on in their last step. Anything else, such as prices, gives way to numbers from 1.
Category extended_order(Category order, int rows) {
  if (!has_plain_numbers(order) || order.items.size() < 2) {
    const bool is_plain = order.layout == Category::Layout::plain;
    order = {.name = is_plain ? "number" : order.name, .items = {{"1", 1}, {"2", 2}}, .layout = order.layout};
  }
  const Rational step = *order.items.back().number - *order.items[order.items.size() - 2].number;
  while (std::ssize(order.items) < rows) {
    const Rational next = *order.items.back().number + step;
    order.items.push_back({to_string(next), next});
  }
  return order;
}

Category draw_order(const Theme& theme, int rows, Random& random) {
  const int spare = static_cast<int>(theme.order.items.size()) - rows;
  if (spare < 0) return extended_order(theme.order, rows);
  const auto first = theme.order.items.begin() + (theme.is_magazine() ? random.below(spare + 1) : 0);
  Category order = without_items(theme.order);
  order.items.assign(first, first + rows);
  return order;
}

Category numbered_category(std::string name, std::string_view prefix, std::string phrase, int rows) {
  Category category{.name = std::move(name), .phrases = {{.text = std::move(phrase)}}};
  for (int row = 1; row <= rows; ++row)
    category.items.push_back({formatted("{}{}", prefix, row), std::nullopt});
  return category;
}

/// The "guest" of "the guest who drinks {}".
std::string row_noun(const Theme& theme) {
  for (const Category& category : theme.categories) {
    const std::size_t end = std::min(category.phrase().find(" who"), category.phrase().find(" that "));
    if (category.phrase().starts_with("the ") && end > 4 && end < category.phrase().find("{}"))
      return category.phrase().substr(4, end - 4);
  }
  return "person";
}

Category draw_category(const Theme& theme, const Category& source, int rows, Random& random) {
  if (rows > std::ssize(source.items)) {
    if (source.phrase() == "{}") return numbered_category(source.name, row_noun(theme) + " no. ", "{}", rows);
    return numbered_category(source.name, source.name + " no. ",
                             formatted("the {} with {{}}", row_noun(theme)), rows);
  }
  Category category = without_items(source);
  category.items.reserve(rows);
  for (const int index : sample(static_cast<int>(source.items.size()), rows, random))
    category.items.push_back(source.items[index]);
  return category;
}

/// "trait M", with the items "M1", "M2" and so on. After Z come AA, AB...
Category extra_category(const Theme& theme, int index, int rows) {
  constexpr int letters = 26;
  std::string code(1, static_cast<char>('A' + index % letters));
  if (index >= letters) code.insert(code.begin(), static_cast<char>('A' + index / letters - 1));
  return numbered_category("trait " + code, code, formatted("the {} with trait {{}}", row_noun(theme)), rows);
}

bool has_digit(const Category& category) {
  return std::ranges::any_of(category.items, [](const Value& item) {
    return item.name.find_first_of("0123456789") != std::string::npos;
  });
}

}  // namespace

Puzzle draw_declarations(const Theme& theme, int rows, int categories, Random& random) {
  if (rows > max_category_items)
    throw LimitExceeded(formatted("a category may have at most {} items", max_category_items));
  if (categories >= max_categories) {
    throw LimitExceeded(
        formatted("a puzzle may have at most {} categories besides its order", max_categories - 1));
  }
  Puzzle puzzle;
  puzzle.title = theme.title;
  puzzle.categories.reserve(categories + 1);
  puzzle.categories.push_back(draw_order(theme, rows, random));
  puzzle.categories.push_back(draw_category(theme, theme.categories[0], rows, random));
  const int others = static_cast<int>(theme.categories.size()) - 1;
  for (const int index : sample(others, std::min(others, categories - 1), random)) {
    puzzle.categories.push_back(draw_category(theme, theme.categories[index + 1], rows, random));
  }
  for (int index = others + 1; index < categories; ++index)
    puzzle.categories.push_back(extra_category(theme, index, rows));
  if (!theme.is_magazine() ||
      (has_digit(puzzle.categories[0]) && std::ranges::count_if(puzzle.categories, has_digit) == 1))
    puzzle.default_order = 0;
  lay_out_grid(puzzle);
  return puzzle;
}

}  // namespace cluec
