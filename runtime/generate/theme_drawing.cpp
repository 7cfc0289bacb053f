#include <algorithm>

#include "grammar/limits.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/theme.h"
#include "runtime/words/description.h"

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
Category extended_order(const Theme& theme, int rows) {
  Category order = theme.order;
  if (!has_plain_numbers(order) || order.items.size() < 2) {
    const bool is_plain = order.layout == Category::Layout::plain;
    order = {.name = is_plain ? words::phrasebook(theme.language).say("theme.number").plain : order.name,
             .items = {{"1", 1}, {"2", 2}},
             .layout = order.layout};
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
  if (spare < 0) return extended_order(theme, rows);
  const auto first = theme.order.items.begin() + (theme.is_magazine() ? random.below(spare + 1) : 0);
  Category order = without_items(theme.order);
  order.items.assign(first, first + rows);
  return order;
}

/// `item` has a gap for each item's number.
Category numbered_category(std::string name, std::string_view item, std::string phrase, int rows) {
  const std::size_t gap = item.rfind("{}");
  Category category{.name = std::move(name), .phrases = {{.text = std::move(phrase)}}};
  for (int row = 1; row <= rows; ++row)
    category.items.push_back(
        {formatted("{}{}{}", item.substr(0, gap), row, item.substr(gap + 2)), std::nullopt});
  return category;
}

words::Text row_noun(const Theme& theme) {
  const words::Phrasebook& book = words::phrasebook(theme.language);
  const std::string given = words::given_noun_for_rows(book, theme.categories);
  return given.empty() ? book.say("noun.person") : words::read_noun(book, given);
}

/// The phrase for a numbered item, in the noun that the theme has for its rows: "the guest with {}".
std::string numbered_phrase(const Theme& theme, std::string_view key) {
  const words::Phrasebook& book = words::phrasebook(theme.language);
  return book.say(key, {{"row", row_noun(theme)}, {"item", "{}"}}).plain;
}

Category draw_category(const Theme& theme, const Category& source, int rows, Random& random) {
  if (rows > std::ssize(source.items)) {
    const words::Phrasebook& book = words::phrasebook(theme.language);
    const bool are_names = phrase_text(source.phrases) == "{}";
    const words::Text noun = are_names ? row_noun(theme) : source.name;
    return numbered_category(source.name, book.say("theme.item", {{"noun", noun}, {"n", "{}"}}).plain,
                             are_names ? "{}" : numbered_phrase(theme, "theme.with_item"), rows);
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
  return numbered_category(words::phrasebook(theme.language).say("theme.trait", {{"code", code}}).plain,
                           code + "{}", numbered_phrase(theme, "theme.with_trait"), rows);
}

/// Picks one part of each `{this|that}`. Braces without a bar are the writer's own.
std::string with_choices_made(std::string_view text, Random& random) {
  std::string chosen;
  for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
    const std::size_t open = std::min(text.rfind('{', close), close);
    std::string_view part = text.substr(open, close + 1 - open);
    if (const int bars = static_cast<int>(std::ranges::count(part, '|')); bars > 0) {
      part.remove_prefix(1);
      for (int skipped = random.below(bars + 1); skipped > 0; --skipped)
        part.remove_prefix(part.find('|') + 1);
      part = part.substr(0, part.find_first_of("|}"));
    }
    chosen.append(text.substr(0, open)).append(part);
    text.remove_prefix(close + 1);
  }
  return chosen.append(text);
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
  puzzle.language = theme.language;
  // The words are drawn from a copy, so that the items do not depend on how many choices they have.
  Random choices(Random(random).next());
  puzzle.title = with_choices_made(theme.title, choices);
  for (const std::string& paragraph : theme.story)
    puzzle.story.push_back(with_choices_made(paragraph, choices));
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
