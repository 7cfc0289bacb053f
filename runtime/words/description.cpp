#include "runtime/words/description.h"

#include <algorithm>

namespace cluec::words {

Description read_description(const Phrasebook& book, std::string_view pattern) {
  if (std::optional<std::string> fact = book.rewrite("whole_description", pattern))
    return {.is_one = !fact->empty(), .fact = *std::move(fact)};
  const std::optional<std::string> body = book.rewrite("without_article", pattern);
  if (!body) return {};
  const std::size_t gap = pattern.find("{}");
  for (std::size_t at = pattern.find(' ', pattern.size() - body->size()); at < gap;
       at = pattern.find(' ', at + 1)) {
    const std::string_view tail = pattern.substr(at + 1);
    std::optional<std::string> fact = book.rewrite("description", tail);
    if (!fact) continue;
    return {true, std::string(pattern.substr(0, pattern[at - 1] == ',' ? at - 1 : at)), *std::move(fact),
            book.rewrite("possessed", tail).value_or("")};
  }
  return {};
}

Text read_noun(const Phrasebook& book, std::string_view given) {
  Text noun(book.rewrite("without_article", given).value_or(std::string(given)),
            book.rewrite("gender_of_article", given).value_or(""));
  if (noun.tags.empty()) noun.tags = book.rewrite("noun_gender", last_word(noun.plain)).value_or("");
  if (noun.tags.empty()) noun.tags = book.rewrite("likely_gender", noun.plain).value_or("");
  return noun;
}

std::string given_noun_for_rows(const Phrasebook& book, std::span<const Category> categories,
                                std::string_view place) {
  for (const Category& category : categories) {
    if (const std::string_view row = phrase_text(category.phrases, "row"); !row.empty())
      return std::string(row);
  }
  for (const Category& category : categories) {
    Description description = read_description(book, phrase_text(category.phrases));
    // "The owner of the red house" is no owner to anyone else.
    const bool fits_every_row = !description.fact.empty() || !description.possessed.empty();
    if (fits_every_row && last_word(description.noun) != place) return std::move(description.noun);
  }
  return "";
}

std::string language_of(const Puzzle& puzzle) {
  std::vector<std::string_view> patterns;
  for (const Category& category : puzzle.categories) {
    if (const std::string_view pattern = phrase_text(category.phrases); pattern.size() > 2)
      patterns.push_back(pattern);
  }
  if (!puzzle.language.empty() || patterns.empty()) return puzzle.language;
  const auto is_in = [&](std::string_view language) {
    const std::vector<Rule> rules = rules_in(language, "own_phrase");
    return std::ranges::any_of(
        patterns, [&](std::string_view pattern) { return apply_rules(rules, pattern) == "yes"; });
  };
  if (is_in("en")) return "";
  const std::vector<std::string> all = languages();
  const auto found = std::ranges::find_if(all, is_in);
  return found == all.end() ? "" : *found;
}

}  // namespace cluec::words
