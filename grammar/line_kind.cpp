#include "grammar/line_kind.h"

#include <fmt/core.h>

#include <algorithm>

#include "grammar/text.h"
#include "grammar/unicode.h"

namespace cluec {
namespace {

using Kind = SyntaxLine::Kind;
using enum TokenKind;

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
  for (int depth = 0; token->kind != finish && outline.colon == nullptr; ++token) {
    const TokenKind kind = token->kind;
    depth += kind == open ? 1 : kind == close ? -1 : 0;
    if (depth > 0 || starts_name(kind)) {
      has_quantifier |= kind == every || kind == some;
      continue;
    }
    outline.has_sees |= kind == sees && !outline.has_clause && !outline.has_list;
    outline.has_list |= kind == comma || kind == dots;
    outline.has_clause |= is_within(kind, is, at_least) || kind == close;
    if (kind == colon) outline.colon = token;
    if (kind == in && has_quantifier) break;
  }
  return outline;
}

Kind kind_declared_by(TokenKind keyword) {
  switch (keyword) {
    case category: return Kind::category;
    case positions: return Kind::positions;
    case circle: return Kind::circle;
    case group: return Kind::group;
    case phrase: return Kind::phrase;
    case unknown: return Kind::unknown;
    case puzzle: return Kind::title;
    case flag: return Kind::flag;
    case candidates: return Kind::candidates;
    case ask: return Kind::ask;
    case expect: return Kind::expect;
    default: return Kind::repeat;
  }
}

/// `ask -x` asks, but `ask - x = 1` and `ask is_one_of (A, B)` are about something called "ask".
bool starts_expression(const Token* token) {
  if (token->kind == minus) return token->span.end == token[1].span.begin;
  const bool may_take_list = token->kind == infix_relation && token->span.end != token[1].span.begin;
  if (is_relation(token->kind)) return token[1].kind == open && !may_take_list;
  return starts_value(token->kind) || token->kind == not_ || token->kind == if_;
}

/// Whether the rest of the line suits the keyword better than it suits a name that starts with that word.
bool suits(TokenKind keyword, const Token* rest, const Token* last, const Outline& outline) {
  if (outline.colon != nullptr) return true;
  const bool is_list = outline.has_list && !outline.has_sees;
  switch (keyword) {
    case puzzle:
      return (rest->kind == quoted || rest->kind == unclosed || rest->kind == bad_escape) &&
             !outline.has_clause;
    case flag:
    case candidates: return is_list || (rest != last && !outline.has_clause);
    case ask:
    case expect: return starts_expression(rest);
    case repeat: return !outline.has_clause && (rest->kind == number || last[-1].kind == times);
    default: return is_list;
  }
}

bool names_a_table(const Token* rest, const Outline& outline) {
  return rest->kind == from && rest[1].kind != finish && !outline.has_list;
}

std::optional<Keyword> intended_keyword(std::string_view typed) {
  std::vector<std::string> words;
  for (const Keyword& keyword : keywords()) {
    if (is_within(keyword.kind, category, repeat)) words.emplace_back(keyword.word);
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
    return fmt::format("start it with a keyword, as in `category {0}: …` or `unknown {0}: …`", before);
  if (colon_token[-1].kind == number)
    return fmt::format("number a statement as `{}. …`", abridged(line.text(colon_token[-1])));
  return fmt::format("for speech write `{} says …`; a comment starts with `#`", before);
}

/// A line that no statement can be: one with a colon, a list or a quoted text straight after its first words.
void diagnose_keyword(const TokenLine& line, const Outline& outline, LineStart& start) {
  const Token* first = start.first;
  const auto keyword = starts_name(first[1].kind) ? intended_keyword(line.text(*first)) : std::nullopt;
  if (keyword) {
    start.kind = kind_declared_by(keyword->kind);
    start.slip = {first->span, fmt::format("`{}` is not a keyword", abridged(line.text(*first))),
                  fmt::format("did you mean `{}`?", keyword->word)};
  } else if (outline.colon != nullptr) {
    start.kind = outline_of(outline.colon + 1).has_clause ? Kind::statement : Kind::unreadable;
    start.slip = {{first->span.begin, outline.colon->span.end},
                  "this line has a colon, but it is not a declaration",
                  colon_help(line, first, outline.colon)};
  }
}

void take_label(const TokenLine& line, LineStart& start) {
  const Token* first = line.first();
  start.first = first;
  if (first->kind != number || (!first->has_stop && first[1].kind != close)) return;
  const std::string_view digits = line.text(*first);
  if (!std::all_of(digits.begin(), digits.end(), is_digit)) return;
  start.label = first->span;
  start.first += first[1].kind == close ? 2 : 1;
}

}  // namespace

bool is_end(const TokenLine& line) {
  return line.tokens.size() == 2 && line.first()->kind == end;
}

LineStart start_of(const TokenLine& line) {
  if (is_end(line)) return {Kind::end, {}, line.first()};
  LineStart start;
  take_label(line, start);
  const Token* first = start.first;
  const Outline outline = outline_of(first);
  const bool is_keyword = is_within(first->kind, category, repeat);
  if (is_keyword && suits(first->kind, first + 1, line.last(), outline)) {
    start.kind = kind_declared_by(first->kind);
  } else if (outline.has_sees) {
    start.kind = Kind::sees;
  } else if (!is_keyword && is_name_word(first->kind)) {
    const bool ends_in_quotes = line.last()[-1].kind == quoted;
    if (outline.colon != nullptr || (!outline.has_clause && (outline.has_list || ends_in_quotes)))
      diagnose_keyword(line, outline, start);
  }
  if (start.kind == Kind::candidates && names_a_table(first + 1, outline)) start.kind = Kind::candidates_from;
  return start;
}

}  // namespace cluec
