#include "runtime/read/clues/terminals.h"

#include <algorithm>
#include <array>

#include "grammar/text/formatted.h"
#include "runtime/read/clues/comparisons.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

Matches only_if(bool holds, int end, std::string text = "") {
  return holds ? Matches{{{{std::move(text)}}, end}} : Matches();
}

/// The same words mean the same item wherever they stand, so a mention's topic is the words around it.
std::string topic_of_mention(const Scene& scene, int at) {
  std::string topic = "mention";
  for (const Token* word : scene.sentence.words_before(at, scene.cast)) {
    if (is_listed("relative", word->word) || word->word == "is") topic = "mention";
    if (!is_listed("article", word->word) && word->word != "is") topic += ' ' + word->stem;
  }
  topic += " [" + scene.sentence.token(at).stem + "]";
  const std::vector<const Token*> after = scene.sentence.words_after(at);
  return after.empty() ? topic : topic + after[0]->stem;
}

Matches item(const Scene& scene, int at) {
  const Symbol& symbol = scene.sentence.symbols[at];
  Matches matches;
  for (const Mention& mention : symbol.mentions) {
    Meaning meaning{{scene.cast.columns()[mention.column].item_sources[mention.index]}};
    if (symbol.mentions.size() > 1)
      meaning.guesses.push_back(
          {topic_of_mention(scene, at), mention.column * 1000 + mention.index, mention.cost});
    if (symbol.is_doubtful) meaning.guesses.push_back({"doubtful " + scene.sentence.token(at).word, 0, 1});
    matches.push_back({std::move(meaning), at + 1});
  }
  return matches;
}

/// An item that is not a number, and so cannot be the "2" of "2 places ahead".
Matches named_item(const Scene& scene, int at) {
  return scene.sentence.token(at).is_number() ? Matches() : item(scene, at);
}

template <int column>
Matches item_of_column(const Scene& scene, int at) {
  const std::vector<Mention>& mentions = scene.sentence.symbols[at].mentions;
  return !mentions.empty() && mentions[0].column == column ? item(scene, at) : Matches();
}

template <int index>
Matches role_number(const Scene& scene, int at) {
  const Matches role = item_of_column<1>(scene, at);
  return !role.empty() && scene.sentence.symbols[at].mentions[0].index == index ? role : Matches();
}

Matches number(const Scene& scene, int at) {
  const Token& token = scene.sentence.token(at);
  return only_if(token.kind == Token::Kind::cardinal && !scene.sentence.symbols[at].keyword, at + 1,
                 token.stem);
}

/// The "five" of "the five boats", where there are five rows.
Matches everyone(const Scene& scene, int at) {
  const Token& token = scene.sentence.token(at);
  const bool is_counted =
      scene.sentence.name(at - 1) == "the" || scene.sentence.name(at - 1) == "all" || at == 0;
  return only_if(
      is_counted && token.kind == Token::Kind::cardinal && token.number == scene.cast.columns()[0].size(),
      at + 1);
}

/// "no", "two", "at least two" or "more than two", as the right side of a comparison with `extra` added.
Matches counted(const Scene& scene, int at, int extra) {
  const Sentence& sentence = scene.sentence;
  const std::string_view name = sentence.name(at);
  if (name == "no") return only_if(true, at + 1, formatted("= {}", extra));
  std::string_view relation = "=";
  if (name == "at_least" || name == "at_most") {
    relation = name == "at_least" ? ">=" : "<=";
    ++at;
  } else if (name == "comparative" && sentence.name(at + 1) == "than") {
    relation = sentence.symbols[at].keyword->side > 0 ? ">" : "<";
    at += 2;
  } else if (sentence.name(at - 1) == "the") {
    return {};
  }
  const bool is_count = at < sentence.size() && sentence.token(at).kind == Token::Kind::cardinal &&
                        !sentence.symbols[at].keyword;
  return is_count ? only_if(true, at + 1,
                            formatted("{} {}", relation, to_string(sentence.token(at).number + extra)))
                  : Matches();
}

Matches bound(const Scene& scene, int at) {
  Matches matches = counted(scene, at, 0);
  const std::string_view before = scene.sentence.name(at - 1);
  if (matches.empty() || !scene.sentence.token(at).is_number() || before == "exactly" || before == "only" ||
      before == "just" || before == "precisely")
    return matches;
  // "One of us is a knave" may leave room for more.
  matches.push_back(
      {{.parts = {'>' + matches[0].meaning.parts[0]}, .guesses = {{"bare count", 1, 1}}}, at + 1});
  matches[0].meaning.guesses.push_back({"bare count", 0, 0});
  return matches;
}

/// Two houses between make a distance of three.
Matches gap(const Scene& scene, int at) {
  return counted(scene, at, 1);
}

bool starts_noun_phrase(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  if (at == sentence.size()) return true;
  const Symbol& symbol = sentence.symbols[at];
  const Token& token = sentence.token(at);
  if (!symbol.mentions.empty() && !symbol.keyword && symbol.amount_end == 0) return !symbol.is_doubtful;
  if (is_listed("determiner", symbol.name) || token.is_mark() || symbol.name == "and" || symbol.name == "or")
    return symbol.amount_end == 0 && token.word != ":";
  const bool is_label = at + 1 < sentence.size() &&
                        std::ranges::any_of(sentence.symbols[at + 1].mentions, [&](const Mention& mention) {
                          return scene.cast.is_named_by(mention.column, token) &&
                                 !token.word.ends_with('s') && !token.word.ends_with("ed");
                        });
  return is_label && sentence.name(at - 1) != "'s" && symbol.is_filler() &&
         sentence.symbols[at - 1].mentions.empty();
}

Matches verb(const Scene& scene, int at) {
  return only_if(!starts_noun_phrase(scene, at), at);
}

Matches no_verb(const Scene& scene, int at) {
  return only_if(
      starts_noun_phrase(scene, at) || scene.sentence.name(at) == "of" || scene.sentence.name(at) == "to",
      at);
}

/// Whether the words up to the next keyword or mention could hold no second verb.
bool lacks_auxiliary(const Sentence& sentence, int at) {
  for (; sentence.is_filler(at); ++at) {
    if (is_listed("auxiliary", sentence.name(at))) return false;
  }
  return true;
}

Matches no_auxiliary(const Scene& scene, int at) {
  return only_if(lacks_auxiliary(scene.sentence, at), at);
}

bool may_be_noun(std::string_view word) {
  return !is_function_word(word) && !is_past_verb(word) && (!word.ends_with('s') || word.ends_with("ss"));
}

/// Two mentions that describe one row: "Ann's red car", "the cat owner in the red house".
Matches link(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const int next = sentence.next_marked(at);
  if (next == sentence.size() || sentence.symbols[next].amount_end > 0 || !lacks_auxiliary(sentence, at))
    return {};
  int word = at + (sentence.name(at) == "'s");
  if (word == next) return only_if(true, at);
  const auto joins = [&](int place) {
    return is_listed("preposition", sentence.name(place)) || sentence.name(place).ends_with("ing");
  };
  const bool is_unit =
      sentence.symbols[at - 1].mentions.size() == 1 &&
      scene.cast.is_named_by(sentence.symbols[at - 1].mentions[0].column, sentence.token(word));
  if (!joins(word) && (is_unit || may_be_noun(sentence.name(word)))) ++word;
  return only_if(word < next && joins(word), at);
}

/// The "who" of "the Dane who" or "the cat owner who".
Matches who(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const int word = at + (sentence.is_filler(at) && may_be_noun(sentence.name(at)));
  return only_if(is_listed("relative", sentence.name(word)), word + 1);
}

/// The start of "On Monday, Ann bakes".
Matches fronted(const Scene& scene, int at) {
  return only_if(is_listed("preposition", scene.sentence.name(at)) && scene.sentence.name(at) != "of", at);
}

/// A new clause does not start with "who" or "which".
Matches new_clause(const Scene& scene, int at) {
  return only_if(!is_listed("relative", scene.sentence.name(at)), at);
}

/// "Before", "after" and "than" may lead a whole clause, as in "before Ann bought the lamp".
Matches leads_clause(const Scene& scene, int at) {
  const std::string_view word = at > 0 ? std::string_view(scene.sentence.token(at - 1).word) : "";
  return only_if(word == "before" || word == "after" || word == "than", at);
}

/// A category to range over.
Matches rows(const Scene& scene, int at) {
  return only_if(true, at, scene.cast.columns().back().source);
}

/// The "runners" of "two runners finished", as a category to count over.
Matches counted_rows(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const bool has_verb = sentence.next_marked(at) > at + 1 && !is_listed("steps", sentence.token(at).stem) &&
                        !lexicon().unit(sentence.token(at).stem);
  // The 12 of "the class with 12 people starts later" is an item.
  const bool is_count = sentence.symbols[at - 1].mentions.empty() &&
                        sentence.token(at - 1).number < scene.cast.columns()[0].size();
  return has_verb && is_count ? rows(scene, at) : Matches();
}

Matches counted_row(const Scene&, int at) {
  return only_if(true, at, "anyone");
}

Matches finish(const Scene& scene, int at) {
  return only_if(at == scene.sentence.size(), at);
}

/// First place, where nothing but the contest is said to be won.
Matches victory(const Scene& scene, int at) {
  const Sentence& sentence = scene.sentence;
  const int end = sentence.next_marked(at);
  if (end < sentence.size() && !sentence.token(end).is_mark() && sentence.name(end) != "and" &&
      sentence.name(end) != "but")
    return {};
  if (end > at && !lexicon().is_cue("rank", sentence.token(end - 1).stem)) return {};
  for (const Column& column : scene.cast.columns()) {
    if (column.measures("rank") && (column.measure.numbers.empty() || column.measure.numbers[0] == 1))
      return only_if(true, at, column.item_sources[0]);
  }
  return {};
}

constexpr std::array terminals{
    Terminal{"item", item},
    Terminal{"name", named_item},
    Terminal{"person", item_of_column<0>},
    Terminal{"role", item_of_column<1>},
    Terminal{"truth_teller", role_number<0>},
    Terminal{"liar", role_number<1>},
    Terminal{"number", number},
    Terminal{"everyone", everyone},
    Terminal{"bound", bound},
    Terminal{"gap", gap},
    Terminal{"verb", verb, true},
    Terminal{"no_verb", no_verb, true},
    Terminal{"no_auxiliary", no_auxiliary, true},
    Terminal{"link", link, true},
    Terminal{"who", who, true},
    Terminal{"fronted", fronted, true},
    Terminal{"new_clause", new_clause, true},
    Terminal{"leads_clause", leads_clause, true},
    Terminal{"finish", finish, true},
    Terminal{"rows", rows, true},
    Terminal{"counted_rows", counted_rows, true},
    Terminal{"counted_row", counted_row, true},
    Terminal{"victory", victory, true},
    Terminal{"stretch", match_stretch},
    Terminal{"order", match_order, true},
    Terminal{"comparison", match_comparison},
    Terminal{"comparison_by", match_comparison_by},
    Terminal{"own_side", match_own_side},
    Terminal{"threshold", match_threshold},
    Terminal{"multiple", match_multiple},
    Terminal{"apart", match_apart},
    Terminal{"difference", match_difference},
    Terminal{"parity", match_parity},
    Terminal{"place", match_place},
};

}  // namespace

const Terminal* terminal_named(std::string_view name) {
  const auto found = std::ranges::find(terminals, name, &Terminal::name);
  return found == terminals.end() ? nullptr : &*found;
}

}  // namespace cluec::reading
