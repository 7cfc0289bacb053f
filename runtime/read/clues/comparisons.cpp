#include "runtime/read/clues/comparisons.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/read/clues/scales.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// The words of a comparison, up to its object.
struct Comparing {
  const Keyword* keyword = nullptr;
  std::string_view closeness;  // "directly", "somewhere" or nothing.
  std::string_view relation = "=";
  std::optional<Amount> amount;
  Words words;
  int first = 0;  // The symbol of its keyword.
  int end = 0;
};

void add_words(Words& words, const Sentence& sentence, int begin, int end) {
  for (int at = begin; at < end; ++at) words.push_back(&sentence.token(at));
}

std::optional<Comparing> comparing_at(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  Comparing comparing;
  const int start = at;
  const std::string_view name = sentence.name(at);
  if (name == "directly" || name == "somewhere") comparing.closeness = name;
  if (name == "at_least" || name == "at_most") comparing.relation = name == "at_least" ? ">=" : "<=";
  if (name == "comparative" && sentence.name(at + 1) == "than" && at + 2 < sentence.size() &&
      sentence.symbols[at + 2].amount_end > 0 && is_listed("bounding", sentence.token(at).word))
    comparing.relation = sentence.symbols[at++].keyword->side > 0 ? ">" : "<";
  if (!comparing.closeness.empty() || comparing.relation != "=") at = sentence.next_marked(at + 1);
  if (at < sentence.size() && sentence.symbols[at].amount_end > 0) {
    comparing.amount = amount_at(sentence, at, sentence.symbols[at].amount_end);
    at = sentence.symbols[at].amount_end;
  }
  if (sentence.name(at) != "comparative" || (comparing.relation != "=" && !comparing.amount))
    return std::nullopt;
  comparing.keyword = sentence.symbols[at].keyword;
  comparing.first = at;
  const int than = sentence.next_marked(at + 1);
  if (comparing.keyword->needs_than && sentence.name(than) != "than") return std::nullopt;
  comparing.end = comparing.keyword->needs_than ? than + 1 : at + 1;
  comparing.words = sentence.words_before(start, scene.cast);
  add_words(comparing.words, sentence, start, comparing.end);
  return comparing;
}

bool follows_possessive(const Sentence& sentence, int at) {
  return is_listed("possessive", sentence.name(at - 1));
}

std::string value_in(const Column& column, char hole) {
  return formatted("{} of {}", column.source, hole);
}

/// That the subject is later (1) or earlier (-1) than the object.
std::string plain_comparison(const Column& column, int sign, bool is_direct) {
  const bool is_row = column.measures("row") || column.measures("circle");
  const bool compares_numbers =
      !column.is_placing() && !column.measures("time") && !is_direct && !column.measure.numbers.empty();
  if (compares_numbers)
    return formatted("{} {} {}", value_in(column, subject_hole), sign > 0 ? '>' : '<',
                     value_in(column, object_hole));
  const std::string_view just = is_direct ? "just_" : "";
  const std::string relation = is_row && !column.reversed
                                   ? formatted("is_{}{}_of", just, sign > 0 ? "right" : "left")
                                   : formatted("{}{}", just, sign > 0 ? "after" : "before");
  return formatted("{} {} {}{}", subject_hole, relation, object_hole, column.by);
}

std::string exact_comparison(const Column& column, int sign, std::string_view relation,
                             const Difference& difference) {
  const char later = sign > 0 ? subject_hole : object_hole;
  const char earlier = sign > 0 ? object_hole : subject_hole;
  const std::string size = to_string(difference.size);
  const std::string forwards = relation.starts_with('<') ? "0 < " : "";
  if (difference.in_places && relation == "=" && difference.size == 1)
    return plain_comparison(column, sign, true);
  if (difference.in_places)
    return formatted("{}offset({}, {}{}) {} {}", forwards, earlier, later, column.by, relation, size);
  if (relation != "=")
    return formatted("{}{} - {} {} {}", forwards, value_in(column, later), value_in(column, earlier),
                     relation, size);
  return formatted("{} = {} {} {}", value_in(column, subject_hole), value_in(column, object_hole),
                   sign > 0 ? '+' : '-', size);
}

/// Keeps the categories in which the amount makes sense.
void fit_amount(std::vector<ScaleChoice>& choices, const Scene& scene, const Amount& amount,
                bool must_occur) {
  const auto difference = [&](const ScaleChoice& choice) {
    return difference_in(scene.cast.columns()[choice.column], amount, must_occur);
  };
  std::erase_if(choices, [&](const ScaleChoice& choice) { return !difference(choice); });
  for (ScaleChoice& choice : choices) choice.cost += difference(choice)->cost;
}

/// In "before May" and "more than $5", the object shows the category.
void favour_bare_object(std::vector<ScaleChoice>& choices, const Sentence& sentence, int at) {
  constexpr int decisive = 8;
  if (sentence.is_filler(at) && sentence.name(at).size() <= 3 && !is_function_word(sentence.name(at))) ++at;
  if (at >= sentence.size()) return;
  for (ScaleChoice& choice : choices) {
    if (std::ranges::count(sentence.symbols[at].mentions, choice.column, &Mention::column) > 0)
      choice.cost -= decisive;
  }
}

Matches comparisons_of(const Scene& scene, const Comparing& comparing) {
  constexpr int unspoken_directly = 2;
  std::vector<ScaleChoice> choices = scales_for(scene, comparing.keyword, comparing.words);
  if (comparing.amount) fit_amount(choices, scene, *comparing.amount, comparing.relation == "=");
  favour_bare_object(choices, scene.sentence, comparing.end);
  const Contrast& contrast = lexicon().contrasts[comparing.keyword->contrast];
  Matches matches;
  for (const ScaleChoice& choice : choices) {
    const Column& column = scene.cast.columns()[choice.column];
    const auto add = [&](std::string text, std::optional<Guess> closeness = {}) {
      Meaning meaning{.parts = {std::move(text)},
                      .guesses = guesses_for(choice, choices, comparing.keyword, comparing.words)};
      if (closeness) meaning.guesses.push_back(*closeness);
      matches.push_back({std::move(meaning), comparing.end});
    };
    if (comparing.amount) {
      add(exact_comparison(column, choice.sign, comparing.relation,
                           *difference_in(column, *comparing.amount, false)));
    } else if (column.measures("circle")) {
      if (comparing.closeness != "somewhere") add(plain_comparison(column, choice.sign, true));
    } else if (comparing.closeness.empty() && contrast.may_be_direct &&
               (column.measures("row") || column.measures("stack"))) {
      // A writer may mean one thing by "on the left of" and another by "to the left of".
      const std::string topic =
          formatted("{}{}", closeness_topic, scene.sentence.name(comparing.first - 2) == "on" ? " on" : "");
      add(plain_comparison(column, choice.sign, false), Guess{topic, 0, 0});
      add(plain_comparison(column, choice.sign, true), Guess{topic, 1, unspoken_directly});
    } else {
      add(plain_comparison(column, choice.sign, comparing.closeness == "directly"));
    }
  }
  return matches;
}

/// One match for each choice for which `text_of` gives a text.
template <class TextOf>
Matches for_each_scale(const Scene& scene, const std::vector<ScaleChoice>& choices, const Keyword* keyword,
                       const Words& words, int end, TextOf text_of) {
  Matches matches;
  for (const ScaleChoice& choice : choices) {
    std::optional<std::string> text = text_of(scene.cast.columns()[choice.column], choice.sign);
    if (text)
      matches.push_back(
          {{.parts = {std::move(*text)}, .guesses = guesses_for(choice, choices, keyword, words)}, end});
  }
  return matches;
}

/// That the subject and the object differ by the amount, either way round.
Matches differences_of(const Scene& scene, const Amount& amount, Words words, int end) {
  words.insert(words.begin(), amount.words.begin(), amount.words.end());
  std::vector<ScaleChoice> choices = scales_for(scene, nullptr, words);
  fit_amount(choices, scene, amount, true);
  return for_each_scale(scene, choices, nullptr, words, end, [&](const Column& column, int) {
    const Difference difference = *difference_in(column, amount);
    const std::string size = to_string(difference.size);
    if (difference.in_places)
      return std::optional(formatted("distance({}, {}{}) = {}", subject_hole, object_hole, column.by, size));
    return std::optional(
        formatted("abs({} - {}) = {}", value_in(column, subject_hole), value_in(column, object_hole), size));
  });
}

const Keyword* keyword_of(std::string_view word) {
  return lexicon().keyword_at(tokens_of(word));
}

}  // namespace

Matches match_comparison(const Scene& scene, int at) {
  const std::optional<Comparing> comparing = comparing_at(scene, at);
  if (!comparing || (!comparing->keyword->needs_than && follows_possessive(scene.sentence, comparing->first)))
    return {};
  return follows_possessive(scene.sentence, at) && !comparing->keyword->needs_than
             ? Matches()
             : comparisons_of(scene, *comparing);
}

Matches match_own_side(const Scene& scene, int at) {
  const std::optional<Comparing> comparing = comparing_at(scene, at);
  return comparing && !comparing->keyword->needs_than && follows_possessive(scene.sentence, at)
             ? comparisons_of(scene, *comparing)
             : Matches();
}

Matches match_comparison_by(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  std::optional<Comparing> comparing = comparing_at(scene, at);
  for (int by = at; comparing && !comparing->amount && by < sentence.size(); ++by) {
    const int number = sentence.name(by + 1) == "one" ? by + 1 : sentence.next_marked(by + 1);
    if (sentence.name(by) != "by" || number > by + 3 || number >= sentence.size() ||
        sentence.token(number).kind != Token::Kind::cardinal)
      continue;
    comparing->amount = amount_at(sentence, number, sentence.next_marked(number + 1));
    comparing->words.insert(comparing->words.end(), comparing->amount->words.begin(),
                            comparing->amount->words.end());
    return comparisons_of(scene, *comparing);
  }
  return {};
}

Matches match_threshold(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const bool is_inclusive = sentence.name(at) == "at_least" || sentence.name(at) == "at_most";
  std::optional<Comparing> comparing = comparing_at(scene, at);
  if (is_inclusive)
    comparing = Comparing{.keyword = keyword_of(sentence.name(at) == "at_least" ? "more" : "less"),
                          .words = sentence.words_before(at, scene.cast),
                          .end = at + 1};
  if (!comparing || comparing->amount || !comparing->closeness.empty()) return {};
  const int number = sentence.next_marked(comparing->end);
  if (number > comparing->end + 1 || number == sentence.size() ||
      is_function_word(sentence.name(comparing->end)))
    return {};
  const Token& token = sentence.token(number);
  if ((token.kind != Token::Kind::cardinal && token.kind != Token::Kind::time) ||
      sentence.symbols[number].end > sentence.symbols[number].begin + 1)
    return {};
  const Amount limit = amount_at(sentence, number, sentence.next_marked(number + 1));
  comparing->words.insert(comparing->words.end(), limit.words.begin(), limit.words.end());
  std::vector<ScaleChoice> choices = scales_for(scene, comparing->keyword, comparing->words);
  std::erase_if(choices, [&](const ScaleChoice& choice) {
    const Column& column = scene.cast.columns()[choice.column];
    const Measure& measure = column.measure;
    return !measure.is_numeric() || token.number < measure.numbers.front() ||
           token.number > measure.numbers.back() ||
           (measure.kind == Measure::Kind::clock) != (token.kind == Token::Kind::time);
  });
  return for_each_scale(
      scene, choices, comparing->keyword, comparing->words, number + 1, [&](const Column& column, int sign) {
        return std::optional(formatted("{} {}{} {}", value_in(column, subject_hole), sign > 0 ? '>' : '<',
                                       is_inclusive ? "=" : "", to_string(token.number)));
      });
}

Matches match_multiple(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const bool is_counted =
      sentence.token(at).kind == Token::Kind::cardinal && sentence.name(at + 1) == "times";
  if (!is_counted && sentence.name(at) != "twice" && sentence.name(at) != "half") return {};
  const int first = at + 1 + is_counted;
  // "Twice as old as" and "twice the price of" are multiples, but "twice as young" is anyone's guess.
  const bool is_as = sentence.name(first) == "as" && first + 2 < sentence.size();
  if (!is_as && sentence.name(first) != "the") return {};
  const Keyword* more = keyword_of("more");
  Words words = sentence.words_before(at, scene.cast);
  add_words(words, sentence, first, std::min(first + 3, sentence.next_marked(first)));
  std::vector<ScaleChoice> choices = scales_for(scene, more, words);
  std::erase_if(choices, [&](const ScaleChoice& choice) {
    const Column& column = scene.cast.columns()[choice.column];
    const bool is_quantity = sentence.name(first + 1) == "much" || sentence.name(first + 1) == "many";
    const bool is_named =
        first + 1 < sentence.size() && scene.cast.evidence(choice.column, {&sentence.token(first + 1)}) > 1;
    return column.measure.kind != Measure::Kind::amount || column.measures("time") || column.is_placing() ||
           (!is_quantity && !is_named);
  });
  const bool is_half = sentence.name(at) == "half";
  return for_each_scale(scene, choices, more, words, first + 1, [&](const Column& column, int) {
    return std::optional(formatted("{} = {} * {}", value_in(column, is_half ? object_hole : subject_hole),
                                   is_counted ? sentence.token(at).stem : "2",
                                   value_in(column, is_half ? subject_hole : object_hole)));
  });
}

Matches match_apart(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const int end = sentence.symbols[at].amount_end;
  if (end == 0 || sentence.name(end) != "apart") return {};
  Words words;
  add_words(words, sentence, end + 1, std::min(end + 3, sentence.next_marked(end + 1)));
  return differences_of(scene, amount_at(sentence, at, end), words, end + 1);
}

Matches match_difference(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  if (sentence.token(at).kind != Token::Kind::cardinal) return {};
  Words words;
  for (int word = 0; word < at; ++word) {
    if (sentence.is_filler(word)) words.push_back(&sentence.token(word));
  }
  return differences_of(scene, amount_at(sentence, at, sentence.next_marked(at + 1)), words, at + 1);
}

Matches match_parity(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  if (sentence.name(at) != "odd" && sentence.name(at) != "even") return {};
  Words words = sentence.words_before(at, scene.cast);
  for (const Token* word : sentence.words_after(at)) words.push_back(word);
  const auto is_whole = [](const Rational& number) { return number.denominator() == 1; };
  return for_each_scale(
      scene, scales_for(scene, nullptr, words), nullptr, words, at + 1,
      [&](const Column& column, int) -> std::optional<std::string> {
        const std::vector<Rational>& numbers = column.measure.numbers;
        const int remainder = sentence.name(at) == "odd" ? 1 : 0;
        if (column.is_placing() && (numbers.empty() || (numbers[0] == 1 && column.is_consecutive())))
          return formatted("idx({}{}) mod 2 = {}", subject_hole, column.by, remainder);
        if (!column.is_placing() &&
            scene.cast.evidence(static_cast<int>(&column - scene.cast.columns().data()), words) == 0)
          return std::nullopt;
        if (!column.measure.is_numeric() || column.measure.kind == Measure::Kind::clock ||
            !std::ranges::all_of(numbers, is_whole))
          return std::nullopt;
        return formatted("{} mod 2 = {}", value_in(column, subject_hole), remainder);
      });
}

Matches match_place(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const bool is_ordinal = sentence.token(at).kind == Token::Kind::ordinal && !sentence.symbols[at].keyword;
  const bool is_penultimate = sentence.name(at) == "penultimate";
  const Int place = is_ordinal ? sentence.token(at).number.numerator() : is_penultimate ? 2 : 1;
  const int side = is_ordinal ? sentence.next_marked(at + 1) : at;
  const bool counts_from = is_ordinal && sentence.name(side - 1) == "the" &&
                           (sentence.name(side - 2) == "from" || sentence.name(side - 2) == "on");
  const Keyword* keyword = nullptr;
  int end = side + 1;
  if (sentence.name(side) == "superlative" ? side <= at + 4
                                           : counts_from && sentence.name(side) == "comparative") {
    keyword = sentence.symbols[side].keyword;
  } else if (is_penultimate || (counts_from && sentence.name(side) == "end")) {
    keyword = keyword_of("last");
  } else if (is_ordinal) {
    keyword = keyword_of("earliest");
    end = at + 1;
  } else if (sentence.name(at) != "middle") {
    return {};
  }
  Words words = sentence.words_before(at, scene.cast);
  add_words(words, sentence, at + 1, end);
  for (const Token* word : sentence.words_after(end - 1)) words.push_back(word);
  std::vector<ScaleChoice> choices = scales_for(scene, keyword, words);
  // "Third" and "last" do not count through prices or ages.
  if (keyword && keyword->contrast == keyword_of("last")->contrast) {
    std::erase_if(choices, [&](const ScaleChoice& choice) {
      const Column& column = scene.cast.columns()[choice.column];
      return !column.is_placing() && !column.measures("time");
    });
  }
  return for_each_scale(scene, choices, keyword, words, end,
                        [&](const Column& column, int sign) -> std::optional<std::string> {
                          if (place < 1 || place > column.size() || (!keyword && column.size() % 2 == 0))
                            return std::nullopt;
                          return column.item_sources[!keyword   ? column.size() / 2
                                                     : sign < 0 ? place - 1
                                                                : column.size() - place];
                        });
}

Matches match_stretch(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const bool is_first = sentence.name(at) == "first";
  if ((!is_first && sentence.name(at) != "superlative") || at + 1 == sentence.size()) return {};
  const Token& count = sentence.token(at + 1);
  if (count.kind != Token::Kind::cardinal || count.number < 2 || count.number.denominator() != 1) return {};
  const Keyword* keyword = is_first ? keyword_of("earliest") : sentence.symbols[at].keyword;
  const Words words = sentence.words_after(at + 1);
  return for_each_scale(scene, scales_for(scene, keyword, words), keyword, words, at + 2,
                        [&](const Column& column, int sign) -> std::optional<std::string> {
                          const Int size = count.number.numerator();
                          if (size >= column.size()) return std::nullopt;
                          return formatted("idx({}{}) {} {}", subject_hole, column.by, sign < 0 ? "<=" : ">=",
                                           sign < 0 ? size : column.size() - size + 1);
                        });
}

Matches match_order(const Scene& scene, int at) {
  Words words;
  for (int word = 0; word < at; ++word) {
    const std::string_view name = scene.sentence.name(word);
    if (name != "between" && name != "beside" && name != "an_end" && name != "separated") continue;
    words = scene.sentence.words_before(word, scene.cast);
  }
  add_words(words, scene.sentence, at, std::min(at + 2, scene.sentence.next_marked(at)));
  return for_each_scale(scene, scales_for(scene, nullptr, words), nullptr, words, at,
                        [](const Column& column, int) { return std::optional(column.by); });
}

}  // namespace cluec::reading
