#include "runtime/read/clues/scales.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// "In order of price" settles the matter wherever it stands.
int stated_order(const Scene& scene, int column) {
  constexpr int decisive = 8;
  const Tokens tokens = scene.sentence.tokens;
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    if (phrase_length(tokens.subspan(at - 2), "order of") > 0 && scene.cast.is_named_by(column, tokens[at]))
      return decisive;
  }
  return 0;
}

void add_directions(std::vector<ScaleChoice>& choices, const Column& column, ScaleChoice choice,
                    const Keyword& keyword) {
  const std::size_t first = choices.size();
  for (const Sense& sense : lexicon().contrasts[keyword.contrast].senses) {
    if (!column.measures(sense.dimension)) continue;
    choice.sign = sense.sign * keyword.side * (column.reversed && sense.cost == 0 ? -1 : 1);
    choice.direction_cost = sense.cost;
    const bool is_known = std::any_of(choices.begin() + first, choices.end(),
                                      [&](const ScaleChoice& other) { return other.sign == choice.sign; });
    if (!is_known) choices.push_back(choice);
  }
  // On a circle, the story may have said which way is right.
  if (column.measures("circle") && column.measures("row") && choices.size() > first)
    choices.resize(first + 1);
  const std::span<ScaleChoice> added = std::span(choices).subspan(first);
  if (added.empty()) return;
  const int least = std::ranges::min(added, {}, &ScaleChoice::direction_cost).direction_cost;
  for (ScaleChoice& direction : added) {
    direction.cost += least;
    direction.direction_cost -= least;
    direction.has_other_direction = added.size() > 1;
  }
}

}  // namespace

std::vector<ScaleChoice> scales_for(const Scene& scene, const Keyword* keyword, const Words& words) {
  std::vector<ScaleChoice> choices;
  for (int c = 0; c < std::ssize(scene.cast.columns()); ++c) {
    const Column& column = scene.cast.columns()[c];
    if (!column.is_ordered()) continue;
    // Writers tend to compare by a category whose steps are even.
    ScaleChoice choice{.column = c,
                       .cost = !column.is_even() - scene.cast.evidence(c, words) - stated_order(scene, c)};
    if (keyword) {
      add_directions(choices, column, choice, *keyword);
      continue;
    }
    choice.cost += column.layout != Category::Layout::plain ? 0 : column.is_placing() ? 3 : 7;
    choices.push_back(choice);
  }
  return choices;
}

std::vector<Guess> guesses_for(const ScaleChoice& choice, std::span<const ScaleChoice> all,
                               const Keyword* keyword, const Words& words) {
  std::vector<Guess> guesses;
  const std::string_view contrast = keyword ? lexicon().contrasts[keyword->contrast].name : "order";
  if (std::ranges::count(all, choice.column, &ScaleChoice::column) < std::ssize(all)) {
    std::string topic = formatted("category of {}", contrast);
    for (const Token* word : words) topic += is_telling(*word) ? ' ' + word->stem : "";
    for (const ScaleChoice& other : all) topic += formatted(" {}", other.column);
    guesses.push_back(
        {topic, choice.column, choice.cost - std::ranges::min(all, {}, &ScaleChoice::cost).cost});
  }
  if (choice.has_other_direction)
    guesses.push_back({formatted("direction of {} in {}", contrast, choice.column),
                       choice.sign * keyword->side, choice.direction_cost});
  return guesses;
}

Amount amount_at(const Sentence& sentence, int at, int end) {
  Amount amount{sentence.token(at).number};
  const int begin = sentence.symbols[at].begin;
  if (begin > 0 && !sentence.tokens[begin - 1].is_mark() && sentence.tokens[begin - 1].word.size() <= 3 &&
      sentence.tokens[begin - 1].end == sentence.tokens[begin].begin) {
    amount.words.push_back(&sentence.tokens[begin - 1]);
    amount.unit = lexicon().unit(sentence.tokens[begin - 1].stem);
  }
  std::optional<Rational> second_part;
  for (int word = begin + 1; word < sentence.symbols[end - 1].end; ++word) {
    const Token& token = sentence.tokens[word];
    amount.words.push_back(&token);
    const Unit* unit = lexicon().unit(token.word == "second" ? "second" : token.stem);
    if (token.kind == Token::Kind::cardinal) second_part = token.number;
    if (unit && amount.unit && second_part) {
      amount.number = amount.number * amount.unit->size / unit->size + *second_part;
      amount.unit = unit;
    }
    if (!amount.unit && word <= begin + 2) amount.unit = unit;
    amount.counts_places |=
        word == begin + 1 && std::ranges::any_of(word_list("steps"), [&](std::string_view step) {
          return stem_of(step) == token.stem;
        });
  }
  return amount;
}

std::optional<Difference> difference_in(const Column& column, const Amount& amount, bool must_occur) {
  const std::vector<Rational>& numbers = column.measure.numbers;
  Difference difference{amount.number};
  const bool is_ranked = column.measure.kind == Measure::Kind::ordinal && column.is_placing();
  if (column.is_placing() ? column.is_consecutive() || (amount.counts_places && !is_ranked)
                          : amount.counts_places) {
    difference.in_places = true;
    difference.cost = (column.is_placing() ? 0 : 3) + (amount.unit ? 3 : 0);
    const bool fits = amount.number.denominator() == 1 && amount.number < column.size();
    return fits && (!amount.unit || !numbers.empty()) ? std::optional(difference) : std::nullopt;
  }
  const Unit* unit = column.unit();
  if (amount.unit && unit && amount.unit->family == unit->family) {
    // "3:45" may be minutes and seconds.
    const bool is_lap_time =
        column.measures("duration") && column.measure.kind == Measure::Kind::clock && amount.unit->size == 1;
    if (!is_lap_time) difference.size = amount.number * amount.unit->size / unit->size;
  } else if (amount.unit && unit) {
    // A pound is a weight or a sum of money.
    if (unit->family != "money" || amount.unit->family != "imperial weight") return std::nullopt;
  } else if (amount.unit) {
    difference.cost = 2;
  }
  const auto occurs = [&](const Rational& low) {
    return std::ranges::binary_search(numbers, low + difference.size);
  };
  return !numbers.empty() && (!must_occur || std::ranges::any_of(numbers, occurs)) ? std::optional(difference)
                                                                                   : std::nullopt;
}

}  // namespace cluec::reading
