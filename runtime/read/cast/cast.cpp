#include "runtime/read/cast/cast.h"

#include <algorithm>

#include "runtime/read/lexis/numbers.h"
#include "runtime/read/lexis/word_lists.h"

namespace cluec::reading {
namespace {

std::vector<Token> name_tokens(std::string_view name) {
  std::vector<Token> tokens = tokens_of(name);
  std::erase_if(tokens, [](const Token& token) { return token.word == "."; });
  return tokens;
}

}  // namespace

bool is_telling(const Token& token) {
  return token.is_word() && !is_function_word(token.word) && !is_listed("generic", token.word);
}

Cast::Cast(std::vector<Column> columns) : columns_(std::move(columns)), cues_(columns_.size()) {
  for (int c = 0; c < std::ssize(columns_); ++c) {
    const Column& column = columns_[c];
    for (const Token& token : tokens_of(column.name + " " + column.heading)) {
      if (is_telling(token) || (column.is_placing() && token.is_word() && !is_function_word(token.word)))
        cues_[c].own.insert(token.stem);
    }
    cues_[c].own.insert(column.measure.units.begin(), column.measure.units.end());
    for (int i = 0; i < column.size(); ++i) {
      const std::vector<Token> name = name_tokens(column.items[i]);
      if (column.measure.is_numeric()) {
        add_number(name, {c, i});
        continue;
      }
      add_alias(name, {c, i}, Fit::name);
      if (column.measures("time") && name.size() > 1) add_date(name, {c, i});
      add_variants(name, {c, i});
    }
    if (!column.measure.is_numeric()) add_parts(c);
  }
}

void Cast::add_alias(std::vector<Token> tokens, Mention mention, Fit fit) {
  if (tokens.empty()) return;
  std::vector<Alias>& alike = aliases_[tokens[0].stem];
  alike.push_back({std::move(tokens), mention, fit});
}

void Cast::add_number(Tokens name, Mention mention) {
  constexpr int half_a_day = 12 * 60;
  Token number = *std::ranges::find_if(name, &Token::is_number);
  add_alias({number}, mention, Fit::name);
  if (number.kind != Token::Kind::time) return;
  // "3:00" and "three o'clock" may be in the afternoon, and so may a plain "3".
  const Int minutes = number.number.numerator();
  if (minutes >= half_a_day + 60) set_number(number, minutes - half_a_day);
  add_alias({number}, mention, Fit::variant);
  if (minutes % 60 == 0) add_alias(tokens_of(to_string(number.number / 60)), mention, Fit::part);
}

void Cast::add_date(Tokens name, Mention mention) {
  const Series& months = lexicon().series[0];
  const auto month =
      std::ranges::find_if(name, [&](const Token& token) { return months.place_of(token.word) > 0; });
  const auto day = std::ranges::find_if(name, &Token::is_number);
  if (month == name.end() || day == name.end()) return;
  for (const std::string_view spelling : months.places[months.place_of(month->word) - 1]) {
    const Token word = tokens_of(spelling)[0];
    add_alias({word, *day}, mention, Fit::variant);
    add_alias({word, tokens_of("the")[0], *day}, mention, Fit::variant);
    add_alias({*day, word}, mention, Fit::variant);
    add_alias({*day, tokens_of("of")[0], word}, mention, Fit::variant);
  }
  Token ordinal = *day;
  ordinal.kind = Token::Kind::ordinal;
  add_alias({ordinal}, mention, Fit::variant);
}

void Cast::add_variants(const std::vector<Token>& name, Mention mention) {
  if (name.size() > 1 && (is_listed("article", name[0].word) || is_listed("title", name[0].word)))
    add_alias({name.begin() + 1, name.end()}, mention, Fit::variant);
  if (name.size() == 2 && name[0].is_word() && name[1].is_word())
    add_alias(tokens_of(name[0].word + name[1].word), mention, Fit::variant);
  for (std::size_t at = 0; at < name.size(); ++at) {
    for (auto [entry, end] = lexicon().synonym_groups.equal_range(std::string_view(name[at].word));
         entry != end; ++entry) {
      const std::vector<std::string_view>& group = lexicon().synonyms[entry->second];
      int length = 0;
      for (const std::string_view phrase : group)
        length = std::max(length, phrase_length(Tokens(name).subspan(at), phrase));
      for (const std::string_view phrase : group) {
        if (length == 0) break;
        std::vector<Token> variant(name.begin(), name.begin() + at);
        for (Token& token : tokens_of(phrase)) {
          token.capital = name[at].capital;
          variant.push_back(std::move(token));
        }
        variant.insert(variant.end(), name.begin() + at + length, name.end());
        add_alias(std::move(variant), mention, Fit::variant);
      }
    }
  }
}

/// A word that only one item of its list has, such as a surname, may stand for that item.
void Cast::add_parts(int column) {
  std::vector<std::vector<Token>> names;
  std::unordered_map<std::string, int> uses;
  for (const std::string& item : columns_[column].items) {
    for (const Token& token : names.emplace_back(name_tokens(item))) ++uses[token.stem];
  }
  for (int i = 0; i < std::ssize(names); ++i) {
    const auto is_shared = [&](const Token& token) { return uses[token.stem] >= std::ssize(names); };
    std::vector<Token> core = names[i];
    std::erase_if(core, is_shared);
    if (core.size() < names[i].size() && !core.empty() && !core[0].is_number()) {
      add_alias(core, {column, i}, Fit::variant);
      add_variants(core, {column, i});
    }
    for (const Token& token : names[i]) {
      if (is_shared(token) && is_telling(token)) cues_[column].own.insert(token.stem);
      if (names[i].size() > 1 && uses[token.stem] == 1 && is_telling(token) && token.word.size() > 2 &&
          !lexicon().keyword_at({&token, 1}))
        add_alias({token}, {column, i}, Fit::part);
    }
  }
}

int Cast::misfit(const Alias& alias, Tokens tokens) const {
  bool is_exact = true;
  std::size_t at = 0;
  for (const Token& wanted : alias.tokens) {
    if (at > 0 && at < tokens.size() && tokens[at].word == ".") ++at;
    if (at == tokens.size() || tokens[at].stem != wanted.stem) return -1;
    is_exact &= tokens[at].word == wanted.word || wanted.is_number();
    ++at;
  }
  const Token& first = alias.tokens[0];
  if (alias.tokens.size() == 1 && first.is_number()) {
    const bool is_either = columns_[alias.mention.column].is_placing();
    return tokens[0].kind == first.kind || (is_either && tokens[0].is_number())
               ? (alias.fit == Fit::part ? 4 : 0)
               : -1;
  }
  const bool lost_capital = first.capital && !tokens[0].capital;
  if (alias.tokens.size() == 1 && lost_capital &&
      (is_function_word(tokens[0].word) ||
       (alias.fit != Fit::name && cues_[alias.mention.column].keeps_capitals)))
    return -1;
  if (alias.tokens.size() == 1 && !is_exact &&
      (is_function_word(tokens[0].word) || lexicon().keyword_at(tokens)))
    return -1;
  return 2 * static_cast<int>(alias.fit) + !is_exact;
}

Naming Cast::naming_at(Tokens tokens) const {
  const auto alike = aliases_.find(tokens[0].stem);
  if (alike == aliases_.end()) return {};
  Naming naming;
  int least = 0;
  std::size_t longest = 0;
  for (const Alias& alias : alike->second) {
    const int gap = misfit(alias, tokens);
    if (gap < 0 || alias.tokens.size() < longest || (alias.tokens.size() == longest && gap > least)) continue;
    if (alias.tokens.size() > longest || gap < least) naming.mentions.clear();
    longest = alias.tokens.size();
    least = gap;
    const auto is_same = [&](const Mention& other) {
      return other.column == alias.mention.column && other.index == alias.mention.index;
    };
    if (std::ranges::none_of(naming.mentions, is_same)) naming.mentions.push_back(alias.mention);
    const bool lost_capital = alias.tokens[0].capital && !tokens[0].capital &&
                              (cues_[alias.mention.column].keeps_capitals || alias.fit != Fit::name);
    const bool is_loose =
        (gap > 0 && gap != 2 && (!tokens[0].capital || tokens[0].begin == 0)) || lost_capital;
    const bool may_be_article = is_function_word(tokens[0].word) && tokens[0].begin == 0;
    naming.is_doubtful = longest == 1 && !tokens[0].is_number() && (is_loose || may_be_article);
  }
  for (std::size_t words = 0; words < longest; ++naming.length) words += tokens[naming.length].word != ".";
  if (longest == 1 && tokens[0].is_word() && !tokens[0].capital)
    naming.is_doubtful |= is_in_a_heading(tokens[0]);
  return naming;
}

void Cast::learn_from(Tokens sentence) {
  constexpr int reach = 3;
  int free_from = 0;
  for (int at = 0; at < std::ssize(sentence); ++at) {
    const Naming naming = naming_at(sentence.subspan(at));
    if (naming.length == 0) continue;
    const int end = at + naming.length;
    const bool is_amount =
        sentence[at].kind == Token::Kind::cardinal && has_listed(sentence.subspan(at), "comparing");
    if (naming.mentions.size() == 1 && !naming.is_doubtful && !is_amount) {
      Cues& cues = cues_[naming.mentions[0].column];
      cues.keeps_capitals |= at > 0 && sentence[at].capital;
      for (int near = at - 1;
           near >= std::max(free_from, at - reach) && !lexicon().keyword_at(sentence.subspan(near)); --near) {
        if (is_telling(sentence[near])) cues.learned.insert(sentence[near].stem);
      }
      if (end < std::ssize(sentence) && is_telling(sentence[end]) && !sentence[at].capital)
        cues.learned.insert(sentence[end].stem);
    }
    free_from = end + 1;
    at = end - 1;
  }
}

bool Cast::is_in_a_heading(const Token& token) const {
  return std::ranges::any_of(cues_, [&](const Cues& cues) { return cues.own.contains(token.stem); });
}

int Cast::evidence(int column, const std::vector<const Token*>& words) const {
  int named = 0;
  bool is_measured = false;
  bool is_learned = false;
  for (const Token* word : words) {
    named += is_named_by(column, *word);
    is_learned |= cues_[column].learned.contains(word->stem);
    for (const std::string_view dimension : columns_[column].dimensions)
      is_measured |= lexicon().is_cue(dimension, word->stem);
  }
  return 4 * named + 2 * is_measured + is_learned;
}

}  // namespace cluec::reading
