#include "grammar/line_kind.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using LineKind = SyntaxLine::Kind;
using T = TokenKind;

/// What a line has outside its parentheses and quantifiers.
struct Outline {
  const Token* colon = nullptr;
  bool has_list = false;    // A comma or a range.
  bool has_clause = false;  // A reserved word or an operator.
  bool has_sees = false;    // Right after the first name.
};

Outline outline_of(const Token* token) {
  Outline outline;
  bool has_quantifier = false;
  for (int depth = 0; token->kind != T::finish && outline.colon == nullptr; ++token) {
    const TokenKind kind = token->kind;
    depth += kind == T::open ? 1 : kind == T::close ? -1 : 0;
    if (depth > 0 || starts_name(kind)) {
      has_quantifier |= kind == T::every || kind == T::some;
      continue;
    }
    outline.has_sees |= kind == T::sees && !outline.has_clause && !outline.has_list;
    outline.has_list |= kind == T::comma || kind == T::dots;
    outline.has_clause |= is_within(kind, T::is, T::at_least) || kind == T::close;
    if (kind == T::colon) outline.colon = token;
    if (kind == T::in && has_quantifier) break;
  }
  return outline;
}

LineKind kind_declared_by(TokenKind keyword) {
  switch (keyword) {
    case T::category: return LineKind::category;
    case T::positions: return LineKind::positions;
    case T::circle: return LineKind::circle;
    case T::group: return LineKind::group;
    case T::phrase: return LineKind::phrase;
    case T::unknown: return LineKind::unknown;
    case T::puzzle: return LineKind::title;
    case T::flag: return LineKind::flag;
    case T::candidates: return LineKind::candidates;
    case T::ask: return LineKind::ask;
    case T::expect: return LineKind::expect;
    default: return LineKind::repeat;
  }
}

/// `ask -x` asks, but `ask - x = 1` and `ask is_one_of (A, B)` are about something called "ask".
bool starts_expression(const Token* token) {
  if (token->kind == T::minus) return token->span.end == token[1].span.begin;
  const bool may_take_list = token->kind == T::infix_relation && token->span.end != token[1].span.begin;
  if (is_relation(token->kind)) return token[1].kind == T::open && !may_take_list;
  return starts_value(token->kind) || token->kind == T::not_ || token->kind == T::if_;
}

/// Whether the rest of the line suits the keyword better than it suits a name that starts with that word.
bool suits(TokenKind keyword, const Token* rest, const Token* last, const Outline& outline) {
  if (outline.colon != nullptr) return true;
  const bool is_list = outline.has_list && !outline.has_sees;
  switch (keyword) {
    case T::puzzle:
      return (rest->kind == T::quoted || rest->kind == T::unclosed || rest->kind == T::bad_escape) &&
             !outline.has_clause;
    case T::flag:
    case T::candidates: return is_list || (rest != last && !outline.has_clause);
    case T::ask:
    case T::expect: return starts_expression(rest);
    case T::repeat: return !outline.has_clause && (rest->kind == T::number || last[-1].kind == T::times);
    default: return is_list;
  }
}

bool names_a_table(const Token* rest, const Outline& outline) {
  return rest->kind == T::from && rest[1].kind != T::finish && !outline.has_list;
}

std::optional<Keyword> intended_keyword(std::string_view typed) {
  std::vector<std::string> words;
  for (const Keyword& keyword : keywords()) {
    if (is_within(keyword.kind, T::category, T::repeat)) words.emplace_back(keyword.word);
  }
  const auto closest = closest_name(name_key(typed) == "title" ? "puzzle" : typed, words);
  if (!closest) return std::nullopt;
  return *std::find_if(keywords().begin(), keywords().end(),
                       [&](const Keyword& k) { return k.word == *closest; });
}

/// For a line with a colon that starts with no keyword.
std::string colon_help(const TokenLine& line, const Token* first, const Token* colon_token) {
  const std::string before = abridged(line.text(*first, colon_token[-1]));
  const Outline after = outline_of(colon_token + 1);
  if (after.has_list)
    return formatted("start it with a keyword, as in `category {0}: …` or `unknown {0}: …`", before);
  if (colon_token[-1].kind == T::number)
    return formatted("number a statement as `{}. …`", abridged(line.text(colon_token[-1])));
  return formatted("for speech write `{} says …`; a comment starts with `#`", before);
}

/// A line that no statement can be: one with a colon, a list or a quoted text straight after its first words.
void diagnose_keyword(const TokenLine& line, const Outline& outline, LineStart& start) {
  const Token* first = start.first;
  const auto keyword = starts_name(first[1].kind) ? intended_keyword(line.text(*first)) : std::nullopt;
  if (keyword) {
    start.kind = kind_declared_by(keyword->kind);
    start.slip = {first->span, formatted("`{}` is not a keyword", abridged(line.text(*first))),
                  formatted("did you mean `{}`?", keyword->word)};
  } else if (outline.colon != nullptr) {
    start.kind = outline_of(outline.colon + 1).has_clause ? LineKind::statement : LineKind::unreadable;
    start.slip = {{first->span.begin, outline.colon->span.end},
                  "this line has a colon, but it is not a declaration",
                  colon_help(line, first, outline.colon)};
  }
}

void take_label(const TokenLine& line, LineStart& start) {
  const Token* first = line.first();
  start.first = first;
  if (first->kind != T::number || (!first->has_stop && first[1].kind != T::close)) return;
  const std::string_view digits = line.text(*first);
  if (!std::all_of(digits.begin(), digits.end(), is_digit)) return;
  start.label = first->span;
  start.first += first[1].kind == T::close ? 2 : 1;
}

}  // namespace

bool is_end(const TokenLine& line) {
  return line.tokens.size() == 2 && line.first()->kind == T::end;
}

LineStart start_of(const TokenLine& line) {
  if (is_end(line)) return {LineKind::end, {}, line.first()};
  LineStart start;
  take_label(line, start);
  const Token* first = start.first;
  const Outline outline = outline_of(first);
  const bool is_keyword = is_within(first->kind, T::category, T::repeat);
  if (is_keyword && suits(first->kind, first + 1, line.last(), outline)) {
    start.kind = kind_declared_by(first->kind);
  } else if (outline.has_sees) {
    start.kind = LineKind::sees;
  } else if (!is_keyword && is_name_word(first->kind)) {
    const bool ends_in_quotes = line.last()[-1].kind == T::quoted;
    if (outline.colon != nullptr || (!outline.has_clause && (outline.has_list || ends_in_quotes)))
      diagnose_keyword(line, outline, start);
  }
  if (start.kind == LineKind::candidates && names_a_table(first + 1, outline))
    start.kind = LineKind::candidates_from;
  return start;
}

}  // namespace cluec
