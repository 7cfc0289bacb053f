#include "runtime/read/layout/ranges.h"

#include "grammar/limits.h"
#include "grammar/text/unicode.h"
#include "runtime/read/lexis/lexicon.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

std::string ordinal_text(Int number, bool is_spelled) {
  if (is_spelled && number <= 20) return std::string(word_list("ordinal")[number - 1]);
  const Int last = number % 100 / 10 == 1 ? 0 : number % 10;
  return to_string(Rational(number)) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

std::vector<std::string> numbers_between(const Token& first, const Token& last) {
  std::vector<std::string> items;
  const bool are_whole = first.number.denominator() == 1 && last.number.denominator() == 1;
  if (first.kind == Token::Kind::time || !are_whole || first.number < 1 ||
      last.number - first.number >= max_category_items)
    return items;
  for (Int number = first.number.numerator(); number <= last.number.numerator(); ++number) {
    items.push_back(first.kind == Token::Kind::ordinal ? ordinal_text(number, !is_digit(first.word[0]))
                                                       : to_string(Rational(number)));
  }
  return items;
}

std::vector<std::string> names_between(const Token& first, const Token& last) {
  std::vector<std::string> items;
  for (const Series& series : lexicon().series) {
    const int begin = series.place_of(first.word);
    const int end = series.place_of(last.word);
    if (begin == 0 || end == 0 || (series.name != "month" && series.name != "weekday")) continue;
    for (int place = begin; place <= (end < begin ? end + std::ssize(series.places) : end); ++place) {
      std::string& item = items.emplace_back(series.places[(place - 1) % series.places.size()][0]);
      item[0] = static_cast<char>(item[0] - 'a' + 'A');
    }
  }
  return items;
}

}  // namespace

std::vector<std::string> items_of_range(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  const bool has_word = tokens.size() == 3 && is_listed("range word", tokens[1].word);
  const bool has_dash = tokens.size() == 2 && (text.find('-') != std::string_view::npos ||
                                               text.find("..") != std::string_view::npos);
  if ((!has_word && !has_dash) || tokens[0].kind != tokens.back().kind) return {};
  const std::vector<std::string> items = tokens[0].is_number() ? numbers_between(tokens[0], tokens.back())
                                                               : names_between(tokens[0], tokens.back());
  return items.size() > 1 ? items : std::vector<std::string>();
}

}  // namespace cluec::reading
