#include "runtime/read/cast/symbols.h"

#include <algorithm>

#include "grammar/text/unicode.h"
#include "runtime/read/lexis/idioms.h"
#include "runtime/read/lexis/kinds.h"
#include "runtime/read/lexis/numbers.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

/// A rival that is less likely than this is not worth offering.
constexpr int greatest_mention_cost = 3;

/// The names of items are left as they are.
std::vector<Token> paraphrased(Tokens tokens, const Cast& cast) {
  std::vector<Token> plain;
  plain.reserve(tokens.size());
  while (!tokens.empty()) {
    std::optional<Paraphrase> paraphrase = paraphrase_at(tokens);
    const int named = paraphrase ? cast.naming_at(tokens).length : 0;
    if (!paraphrase || named >= paraphrase->length) paraphrase = Paraphrase{1, {tokens[0]}};
    plain.insert(plain.end(), paraphrase->tokens.begin(), paraphrase->tokens.end());
    tokens = tokens.subspan(paraphrase->length);
  }
  return plain;
}

/// Whether a keyword is only the name of a list, as "top" is in "top speed" and "wife" under "Wives".
bool is_heading_phrase(Tokens words, const Keyword& keyword, const Cast& cast) {
  if (keyword.name == "comparative") return false;
  if (words.size() == 1) return cast.is_in_a_heading(words[0]);
  return keyword.name == "unread" &&
         std::ranges::any_of(words, [&](const Token& word) { return cast.is_in_a_heading(word); });
}

/// As in "the ferry left before noon".
bool is_the_verb_left(Tokens tokens, int at) {
  return tokens[at].word == "left" && at > 0 && !is_listed("before a side", tokens[at - 1].word) &&
         at + 1 < std::ssize(tokens) && !is_listed("after a side", tokens[at + 1].word) &&
         !tokens[at + 1].is_mark();
}

Symbol symbol_at(Tokens tokens, int at, const Cast& cast) {
  const Tokens rest = tokens.subspan(at);
  Naming naming = cast.naming_at(rest);
  const Keyword* keyword = lexicon().keyword_at(rest);
  if (keyword && keyword->phrase == "left" && is_the_verb_left(tokens, at)) keyword = nullptr;
  const int keyword_length = keyword ? phrase_length(rest, keyword->phrase) : 0;
  const int length = std::max({1, naming.length, keyword_length});
  Symbol symbol{.begin = at, .end = at + length, .name = rest[0].word};
  if (naming.length == length) {
    symbol.mentions = std::move(naming.mentions);
    symbol.is_doubtful = naming.is_doubtful;
  }
  if (keyword_length == length) {
    symbol.keyword = keyword;
    symbol.name = keyword->name;
    const bool is_heading = is_heading_phrase(rest.first(length), *keyword, cast);
    const bool starts_heading = is_heading && length < std::ssize(rest) && cast.is_in_a_heading(rest[length]);
    if (starts_heading && symbol.mentions.empty())
      symbol = {.begin = at, .end = at + length, .name = rest[0].word};
    symbol.may_be_passed =
        symbol.mentions.empty() && (is_heading || keyword->name == "harmless" || keyword->name == "then");
  } else {
    symbol.may_be_passed = symbol.mentions.empty()
                               ? rest[0].is_word() || rest[0].word == ":" || rest[0].word == "—"
                               : symbol.is_doubtful;
  }
  return symbol;
}

bool is_order_word(std::string_view name) {
  return name == "comparative" || name == "beside" || name == "between";
}

/// Where the units behind a number end, if a word such as "older" or "apart" follows them; otherwise 0.
int end_of_amount(const Sentence& sentence, int number) {
  constexpr int most_unit_words = 5;
  for (int at = number + 1; at < sentence.size() && at <= number + most_unit_words + 1; ++at) {
    const std::string_view name = sentence.name(at);
    if (name == "comparative" || name == "between" || name == "apart") return at;
    const bool is_second_part = at > number + 1 && lexicon().unit(sentence.token(number + 1).stem) &&
                                (name == "and" || sentence.token(at).kind == Token::Kind::cardinal);
    const bool is_verb = is_listed("auxiliary", name) || is_listed("relative", name) || is_past_verb(name);
    if (!is_second_part && (!sentence.symbols[at].may_be_passed || is_verb)) return 0;
  }
  return 0;
}

/// "One" and "a" are numbers only before a unit, as in "one place ahead" and "a year older".
void read_small_number(Sentence& sentence, int at, const Cast& cast) {
  Symbol& symbol = sentence.symbols[at];
  const std::string_view before = sentence.name(at - 1);
  const int end = end_of_amount(sentence, at);
  if (symbol.name == "one") {
    const bool is_pronoun = is_listed("article", before) ||
                            (end > at + 1 && before != "at_least" && sentence.name(at + 1).ends_with('s')) ||
                            (before == "," && end > 0 && !lexicon().unit(sentence.token(at + 1).stem));
    const auto is_named = [&](const Mention& mention) {
      return (at > 0 && cast.is_named_by(mention.column, sentence.token(at - 1))) || before == "number" ||
             (at + 1 < sentence.size() && cast.is_named_by(mention.column, sentence.token(at + 1)));
    };
    std::erase_if(symbol.mentions, [&](const Mention& mention) { return !is_named(mention); });
    symbol.amount_end = is_pronoun ? 0 : end;
    symbol.may_be_passed = symbol.amount_end == 0 && symbol.mentions.empty();
    return;
  }
  if (end == 0 || !symbol.mentions.empty() || (end == at + 1 && before != "half")) return;
  const Token& unit = sentence.token(at + 1);
  const bool is_unit = end == at + 2 && (lexicon().unit(unit.stem) || unit.word == "point");
  if (!is_unit || (symbol.name != "the" && (before == "in" || before == "on"))) return;
  Token& token = sentence.tokens[symbol.begin];
  token.kind = Token::Kind::cardinal;
  set_number(token, before == "half" ? Rational(1, 2) : Rational(1));
  if (before == "half") sentence.symbols[at - 1].may_be_passed = true;
  symbol.amount_end = end;
  symbol.may_be_passed = false;
}

/// The "two" of "two runners" is no place, and the "$5" of "$5 more" is no price.
void read_cardinal(Sentence& sentence, int at, const Cast& cast) {
  Symbol& symbol = sentence.symbols[at];
  symbol.amount_end = end_of_amount(sentence, at);
  if (symbol.end > symbol.begin + 1) return;
  const Keyword* next = symbol.amount_end == at + 1 ? sentence.symbols[at + 1].keyword : nullptr;
  if (next && next->needs_than) symbol.mentions.clear();
  const std::string_view before = sentence.name(at - 1);
  if (is_digit(symbol.name[0]) || before == "number" || is_listed("steps", before)) return;
  std::erase_if(symbol.mentions, [&](const Mention& mention) {
    return cast.columns()[mention.column].is_placing() &&
           (at == 0 || !cast.is_named_by(mention.column, sentence.token(at - 1)));
  });
}

/// "Second to the left of" is a distance, "second from the left" a place, and "first seen by" neither.
void read_ordinal(Sentence& sentence, int at, const Cast& cast) {
  Symbol& symbol = sentence.symbols[at];
  if (symbol.end > symbol.begin + 1) return;
  const Token& token = sentence.token(at);
  const std::string_view next = sentence.name(at + 1);
  const int marked = sentence.next_marked(at + 1);
  if (next == "to" && marked == at + 3 && sentence.name(marked) == "comparative" &&
      sentence.name(marked + 1) == "of")
    symbol.amount_end = marked;
  const bool counts_from_an_end =
      (sentence.name(marked) == "superlative" && marked <= at + 3) ||
      (sentence.name(marked - 2) == "from" &&
       (sentence.name(marked) == "comparative" || sentence.name(marked) == "end"));
  symbol.may_be_passed = token.word == "first" && is_listed("auxiliary", sentence.name(at - 1)) &&
                         (next.ends_with("ed") || next.ends_with("en"));
  if (counts_from_an_end || symbol.amount_end > 0 || symbol.may_be_passed) symbol.mentions.clear();
  // "The second to leave" is not the 2nd of the month.
  if (is_digit(token.word[0]) || sentence.name(at - 2) == "on") return;
  std::erase_if(symbol.mentions, [&](const Mention& mention) {
    return cast.columns()[mention.column].measure.kind == Measure::Kind::date;
  });
}

/// Whether it is the "boy" of "Ann sat with the boy who ...", who must not be taken for Ann.
bool is_second_person(const Sentence& sentence, int at) {
  const std::string_view noun = sentence.name(at);
  const bool is_someone =
      sentence.symbols[at].mentions.empty()
          ? is_listed("someone", noun) || (noun == "one" && sentence.name(at + 1) == "who")
          : is_listed("someone", sentence.name(at + 1)) || kind_at({&sentence.token(at), 1}).kind == "job";
  if (!is_someone || sentence.name(at - 1) != "the" || !sentence.is_filler(at - 2)) return false;
  const std::string_view verb = sentence.name(at - 2);
  const bool is_dealing =
      verb == "with" || verb == "from"
          ? at > 2 && !is_listed("auxiliary", sentence.name(at - 3)) && !sentence.symbols[at - 3].keyword
          : !is_function_word(verb) && !is_listed("placing verb", verb) && sentence.token(at - 2).is_word() &&
                !sentence.symbols[at - 2].keyword && (at <= 2 || !sentence.symbols[at - 3].keyword);
  const bool follows_person = (!sentence.symbols[0].mentions.empty() && sentence.name(1) != "'s") ||
                              (at > 1 && is_listed("someone", sentence.name(1)));
  return is_dealing && follows_person;
}

/// Settles the words whose part depends on their neighbours.
void read_in_context(Sentence& sentence, int at, const Cast& cast) {
  Symbol& symbol = sentence.symbols[at];
  const Token& token = sentence.token(at);
  const std::string_view next = sentence.name(at + 1);
  const int marked = sentence.next_marked(at + 1);
  const bool is_intensifier = token.word == "just" || token.word == "exactly" || token.word == "right";
  if (is_intensifier && symbol.end == symbol.begin + 1 && is_order_word(sentence.name(marked)) &&
      (marked == at + 1 || (marked == at + 3 && sentence.name(at + 2) == "the" && next != "of"))) {
    symbol = {.begin = symbol.begin, .end = symbol.end, .name = "directly"};
  } else if (symbol.name == "one" || is_listed("article", symbol.name)) {
    read_small_number(sentence, at, cast);
  } else if (token.kind == Token::Kind::cardinal && !symbol.keyword) {
    read_cardinal(sentence, at, cast);
  } else if (token.kind == Token::Kind::ordinal && !symbol.keyword) {
    read_ordinal(sentence, at, cast);
  }
  if (is_second_person(sentence, at))
    symbol = {.begin = symbol.begin, .end = symbol.end, .name = "someone else"};
}

/// Ranks the items that one mention may stand for by the words around it.
void weigh_mentions(Sentence& sentence, int at, const Cast& cast) {
  std::vector<Mention>& mentions = sentence.symbols[at].mentions;
  std::vector<const Token*> words = sentence.words_before(at, cast);
  const std::vector<const Token*> after = sentence.words_after(at);
  words.insert(words.end(), after.begin(), after.end());
  std::vector<const Token*> neighbours(after.begin(), after.begin() + !after.empty());
  if (sentence.is_filler(at - 1)) neighbours.push_back(&sentence.token(at - 1));
  const auto by_cues = [&](const Mention& mention) { return cast.cue_count(mention.column); };
  const int fewest_cues = by_cues(*std::ranges::min_element(mentions, {}, by_cues));
  for (Mention& mention : mentions) {
    const Column& column = cast.columns()[mention.column];
    // A bare "red" is a colour rather than a hair colour, and a bare "3" is no "$3".
    const bool is_plainest =
        column.measure.is_numeric() ? column.measure.units.empty() : by_cues(mention) == fewest_cues;
    const bool is_ordinal_place = sentence.token(at).kind == Token::Kind::ordinal && column.is_placing();
    mention.cost = -(cast.evidence(mention.column, words) + cast.evidence(mention.column, neighbours) / 2 +
                     2 * is_plainest + is_ordinal_place);
  }
  const int least = std::ranges::min(mentions, {}, &Mention::cost).cost;
  for (Mention& mention : mentions) mention.cost -= least;
  std::erase_if(mentions, [](const Mention& mention) { return mention.cost > greatest_mention_cost; });
}

}  // namespace

Sentence::Sentence(Tokens all, const Cast& cast) : tokens(paraphrased(all, cast)) {
  for (int at = 0; at < std::ssize(tokens);) {
    Symbol symbol = symbol_at(tokens, at, cast);
    at = symbol.end;
    if (symbol.name != "harmless") {
      symbols.push_back(std::move(symbol));
    } else if (name(size() - 1) == "(" && at < std::ssize(tokens) && tokens[at].word == ")") {
      symbols.pop_back();
      ++at;
    } else if (name(size() - 1) == ",") {
      symbols.pop_back();
      // As in "are, in some order, the".
      if (is_filler(size() - 1) && at < std::ssize(tokens) && tokens[at].word == ",") ++at;
    }
  }
  for (int at = 0; at < size(); ++at) read_in_context(*this, at, cast);
  for (int at = 0; at < size(); ++at) {
    if (symbols[at].mentions.size() > 1) weigh_mentions(*this, at, cast);
  }
}

int Sentence::next_marked(int symbol) const {
  while (is_filler(symbol)) ++symbol;
  return symbol;
}

std::vector<const Token*> Sentence::words_before(int symbol, const Cast& cast) const {
  int begin = symbol;
  while (is_filler(begin - 1)) --begin;
  const auto belongs = [&](int owner, int word) {
    return name(word) == "of" || std::ranges::any_of(symbols[owner].mentions, [&](const Mention& mention) {
             return cast.is_named_by(mention.column, token(word));
           });
  };
  for (const int owner = begin - 1; owner >= 0 && begin < symbol && belongs(owner, begin);) ++begin;
  std::vector<const Token*> words;
  for (; begin < symbol; ++begin) words.push_back(&token(begin));
  return words;
}

std::vector<const Token*> Sentence::words_after(int symbol) const {
  constexpr int reach = 4;
  std::vector<const Token*> words;
  for (int at = symbol + 1; at <= symbol + reach && is_filler(at); ++at) {
    const std::string_view word = name(at);
    if (is_listed("auxiliary", word) || is_listed("relative", word) || is_past_verb(word) || word == "with" ||
        word == "'s")
      break;
    words.push_back(&token(at));
  }
  return words;
}

}  // namespace cluec::reading
