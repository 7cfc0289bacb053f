#include "runtime/read/layout/sentence_lists.h"

#include <algorithm>

#include "grammar/limits.h"
#include "grammar/text/unicode.h"
#include "runtime/read/layout/ranges.h"
#include "runtime/read/layout/set_out_lists.h"
#include "runtime/read/lexis/lexicon.h"
#include "runtime/read/lexis/word_lists.h"
#include "runtime/words/phrasebook.h"

namespace cluec::reading {
namespace {

constexpr std::size_t longest_piece = 5;  // In tokens.

bool is_plural_noun(const Token& token) {
  if (!token.is_word() || is_function_word(token.word)) return false;
  const std::optional<std::string> singular = words::phrasebook().rewrite("singular", token.word);
  return singular && (*singular != token.word || token.word.ends_with("ies"));
}

bool is_joining_word(const Token& token) {
  return token.word == "and" || token.word == "or";
}

bool is_grammar_word(const Token& token) {
  return token.is_word() && is_function_word(token.word);
}

/// What the items of one list have in common.
enum class Shape { name, number, noun };

Shape shape_of(Tokens piece) {
  if (piece.size() > 1 && is_listed("article", piece[0].word)) piece = piece.subspan(1);
  if (std::ranges::any_of(piece, &Token::is_number) && !piece[0].capital) return Shape::number;
  return piece[0].capital && (piece.back().capital || !piece.back().is_word()) ? Shape::name : Shape::noun;
}

/// Whether it could be an item, whole.
bool is_whole_item(Tokens piece) {
  if (piece.size() > 1 && is_listed("article", piece[0].word)) piece = piece.subspan(1);
  if (piece.empty() || piece.size() > longest_piece) return false;
  return std::ranges::none_of(piece, [&](const Token& token) {
    const bool is_name =
        token.capital && (token.begin > 0 || piece.size() == 1 || is_listed("title", token.word));
    return is_grammar_word(token) && !is_name && token.word != "of" && token.word != "'s";
  });
}

/// Finds the lists that end at each "and" or "or".
class RunFinder {
 public:
  explicit RunFinder(const std::string& sentence) : sentence_(sentence), tokens_(tokens_of(sentence)) {}

  std::vector<List> run() {
    for (std::size_t at = 1; at + 1 < tokens_.size(); ++at) {
      const bool opens = tokens_[at].word == ":" || tokens_[at].word == "(" || tokens_[at].word == "—";
      if (opens && at >= taken_) read_enclosed(at + 1);
      if (is_joining_word(tokens_[at]) && at >= taken_) read_run(at);
      if (at >= taken_) read_range(at);
    }
    return std::move(lists_);
  }

 private:
  Tokens slice(std::size_t begin, std::size_t end) const {
    return Tokens(tokens_).subspan(begin, end - begin);
  }
  std::size_t place_of(const Token& token) const { return &token - tokens_.data(); }

  std::string text_of(Tokens piece) const {
    if (piece.size() > 1 && is_listed("article", piece[0].word) && (!piece[0].capital || piece[0].begin == 0))
      piece = piece.subspan(1);
    return sentence_.substr(piece[0].begin, piece.back().end - piece[0].begin);
  }

  /// The words that name a list starting at `begin`: "five boats", "their pets are", or the verb of "they
  /// drink".
  std::string heading_before(std::size_t begin) const {
    const Tokens lead = slice(taken_, begin);
    const std::vector<Count> counts = counts_in(lead);
    const auto is_content = [](const Token& token) {
      return token.is_word() && !is_function_word(token.word) &&
             (!is_listed("generic", token.word) || token.stem == "nam") && token.word != "named" &&
             token.word != "numbered";
    };
    if (std::ranges::any_of(lead, [](const Token& token) { return token.word == "they"; }) &&
        has_listed(lead, "auxiliary"))
      return "";
    std::size_t end = lead.size();
    while (end > 0 && !is_content(lead[end - 1])) --end;
    const bool is_close = end > 0 && end + 2 >= lead.size() && lead[end - 1].word != "live";
    const bool is_described = std::ranges::any_of(
        lead, [](const Token& token) { return token.word == "different" || token.word == "each"; });
    if (!counts.empty() && !is_described &&
        (!is_close || !is_plural_noun(lead[end - 1]) || counts.back().end >= end))
      return counts.back().noun;
    return end > 0 ? lead[end - 1].word : "";
  }

  void add(const std::vector<Tokens>& pieces, std::string heading, std::size_t begin, std::size_t end) {
    List list{.heading = heading.empty() ? heading_before(begin) : std::move(heading), .sentence = sentence_};
    for (const Tokens piece : pieces) list.items.push_back(text_of(piece));
    lists_.push_back(std::move(list));
    taken_ = end;
  }

  /// "one has a cat" gives "a cat".
  static Tokens without_one(Tokens piece) {
    if (piece.size() < 3 || piece[0].word != "one") return piece;
    piece = piece.subspan(2);
    while (piece.size() > 1 && is_grammar_word(piece[0])) piece = piece.subspan(1);
    return piece;
  }

  /// A list that fills a pair of brackets or dashes, or follows a colon.
  void read_enclosed(std::size_t begin) {
    std::vector<Tokens> pieces;
    std::size_t start = begin;
    std::size_t at = begin;
    for (bool is_last = false; at <= tokens_.size(); ++at) {
      const bool closes = at == tokens_.size() || (tokens_[at].is_mark() && tokens_[at].word != ",");
      const bool joins = !closes && is_joining_word(tokens_[at]);
      if (!closes && !joins && tokens_[at].word != ",") continue;
      if (at > start) pieces.push_back(without_one(slice(start, at)));
      if (closes || (is_last && at > start)) break;
      is_last = joins;
      start = at + 1;
    }
    const bool is_spelled_out = tokens_[begin].word == "one";
    if (pieces.size() > 1 && (is_spelled_out || std::ranges::all_of(pieces, is_whole_item)))
      add(pieces, "", begin, at);
  }

  /// The first item is the tail of the words before the first comma, and is shaped like `model`.
  static Tokens first_item(Tokens lead, Tokens model) {
    const Shape shape = shape_of(model);
    std::size_t begin = lead.size();
    if (shape == Shape::number) {
      begin = lead.size() - std::min(lead.size(), model.size());
      return std::ranges::any_of(lead.subspan(begin), &Token::is_number) ? lead.subspan(begin) : Tokens();
    }
    const auto fits = [&](const Token& token) {
      if (shape == Shape::name)
        return token.capital &&
               (token.begin > 0 || lead.size() <= model.size() + is_listed("title", token.word));
      return !is_grammar_word(token) && token.is_word() && !is_listed("generic", token.word);
    };
    while (begin > 0 && fits(lead[begin - 1])) --begin;
    if (shape == Shape::noun && lead.size() - begin > model.size() && is_past_verb(lead[begin].word)) ++begin;
    // After "they" or "each", or at the start, the first word is a verb or its subject.
    const bool holds_verb =
        begin == 0 || is_listed("pronoun", lead[begin - 1].word) || lead[begin - 1].is_number();
    if (shape == Shape::noun && (holds_verb || lead.size() - begin > model.size() + 1))
      begin = std::max(begin, lead.size() - std::min(lead.size(), model.size()));
    return lead.subspan(begin);
  }

  Tokens last_item(std::size_t begin, Tokens model) const {
    const Shape shape = shape_of(model);
    std::size_t end = begin + (begin + 1 < tokens_.size() && is_listed("article", tokens_[begin].word) &&
                               !tokens_[begin].capital);
    const auto fits = [&](const Token& token) {
      if (shape == Shape::number) return !token.is_mark() && end - begin < model.size();
      return shape == Shape::name ? token.capital || is_digit(token.word[0])
                                  : !token.is_mark() && !is_grammar_word(token);
    };
    while (end < tokens_.size() && fits(tokens_[end])) ++end;
    return slice(begin, end);
  }

  void read_run(std::size_t joint) {
    std::vector<Tokens> pieces;
    std::size_t end = joint - (tokens_[joint - 1].word == ",");
    while (end > taken_) {
      std::size_t begin = end;
      while (begin > taken_ && !tokens_[begin - 1].is_mark()) --begin;
      const Tokens piece = slice(begin, end);
      if (piece.empty()) break;
      const Tokens model = pieces.empty() ? piece.last(1) : pieces[0];
      const bool is_whole = is_whole_item(piece) && (pieces.empty() || shape_of(piece) == shape_of(model)) &&
                            (begin > 0 || piece.size() <= model.size() || shape_of(piece) == Shape::name) &&
                            (pieces.empty() || piece.size() <= model.size() || !is_past_verb(piece[0].word) ||
                             shape_of(piece) != Shape::number);
      const Tokens item = is_whole ? piece : first_item(piece, model);
      if (!item.empty() && (is_whole || counts_in(piece).empty() ||
                            counts_in(piece).back().end < piece.size() || shape_of(model) == Shape::number))
        pieces.push_back(item);
      if (!is_whole || begin == taken_ || tokens_[begin - 1].word != ",") break;
      end = begin - 1;
    }
    if (pieces.empty()) return;
    Tokens last = last_item(joint + 1, pieces[0]);
    if (last.empty()) return;
    // In "red, green and blue doors", the last word names the list.
    std::string heading;
    const bool is_longer =
        std::ranges::all_of(pieces, [&](Tokens piece) { return piece.size() < last.size(); });
    if (is_longer && shape_of(last) == Shape::noun && is_plural_noun(last.back()) &&
        !is_plural_noun(pieces[0].back())) {
      heading = last.back().word;
      last = last.first(last.size() - 1);
    }
    if (shape_of(last) == Shape::number &&
        phrase_length(slice(place_of(last.back()) + 1, tokens_.size()), "years old") > 0)
      heading = "age";
    std::ranges::reverse(pieces);
    pieces.push_back(last);
    add(pieces, heading, place_of(pieces[0][0]), place_of(last.back()) + 1);
  }

  /// "numbered 1 to 5", "stalls 1-5" or "Monday through Friday".
  void read_range(std::size_t at) {
    const Token& first = tokens_[at];
    const std::size_t last = at + 1 + is_listed("range word", tokens_[at + 1].word);
    if (last >= tokens_.size() || (!first.is_number() && !first.capital)) return;
    List list{.items = items_of_range(sentence_.substr(first.begin, tokens_[last].end - first.begin)),
              .sentence = sentence_};
    if (list.items.empty()) return;
    const Token& lead =
        tokens_[at - (at > 1 && (tokens_[at - 1].word == "from" || tokens_[at - 1].is_mark()) ? 2 : 1)];
    if (first.is_number() && !is_listed("numbering", lead.word) && !is_plural_noun(lead) &&
        tokens_[at - 1].word != "(")
      return;
    list.heading = is_plural_noun(lead) || lead.word == "aged" ? lead.word : heading_before(at);
    // In "four gardeners have plots, numbered 1 to 4", the numbers are those of the plots.
    for (const Token& token : slice(taken_, at)) {
      if (first.is_number() && is_listed("numbering", lead.word) && lead.word != "aged" &&
          is_plural_noun(token) && is_place_noun(token.word))
        list.heading = token.word;
    }
    lists_.push_back(std::move(list));
    taken_ = last + 1;
  }

  const std::string& sentence_;
  std::vector<Token> tokens_;
  std::size_t taken_ = 0;  // The tokens before this are spoken for.
  std::vector<List> lists_;
};

}  // namespace

std::optional<List> announced_list(const std::string& sentence) {
  constexpr std::size_t longest_heading = 6;
  const std::vector<Token> tokens = tokens_of(sentence);
  for (std::size_t at = 1; at < tokens.size() && at <= longest_heading && !tokens[at].is_mark(); ++at) {
    const int length = listed_length(Tokens(tokens).subspan(at), "list verb");
    if (length == 0) continue;
    if (tokens[0].word == "there" || tokens[0].word == "they" ||
        sentence.find_first_of("(;") != std::string::npos || sentence.find(": ") != std::string::npos)
      break;
    std::size_t begin = 0;
    while (begin + 1 < at &&
           (!tokens[begin].is_word() || is_grammar_word(tokens[begin]) || tokens[begin].word == "possible"))
      ++begin;
    std::optional<List> list =
        list_of(sentence.substr(tokens[begin].begin, tokens[at - 1].end - tokens[begin].begin),
                sentence.substr(tokens[at + length - 1].end));
    if (!list || list->items.size() < 2) break;
    const std::vector<Token> first = tokens_of(list->items[0]);
    // "The houses are painted red, green and blue" has more words in front of its list.
    if (is_past_verb(first[0].word) && !first[0].capital && first.size() > tokens_of(list->items[1]).size())
      break;
    if (first.size() > 1 && !first[0].capital &&
        (is_listed("preposition", first[0].word) || first[0].word == "each" || first[0].word == "all"))
      break;
    const bool has_serial_comma =
        sentence.find(", and ") != std::string::npos || sentence.find(", or ") != std::string::npos;
    if (!has_serial_comma) split_last_item(list->items);
    list->sentence = sentence;
    list->is_announced = true;
    return list;
  }
  return std::nullopt;
}

std::vector<List> lists_in_sentence(const std::string& sentence) {
  if (std::optional<List> list = announced_list(sentence)) return {std::move(*list)};
  return RunFinder(sentence).run();
}

bool is_place_noun(std::string_view noun) {
  return lexicon().is_cue("row", stem_of(noun)) || lexicon().is_cue("stack", stem_of(noun));
}

std::vector<Count> counts_in(Tokens tokens) {
  std::vector<Count> counts;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != Token::Kind::cardinal || token.number < 2 || token.number > max_category_items ||
        token.number.denominator() != 1)
      continue;
    for (std::size_t noun = at + 1;
         noun < std::min(at + 4, tokens.size()) && tokens[noun].is_word() && !is_grammar_word(tokens[noun]);
         ++noun) {
      if (!is_plural_noun(tokens[noun])) continue;
      counts.push_back({static_cast<int>(token.number.numerator()), tokens[noun].word, noun + 1});
      break;
    }
  }
  return counts;
}

}  // namespace cluec::reading
