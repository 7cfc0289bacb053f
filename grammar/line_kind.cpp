#include "grammar/line_kind.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using LineKind = SyntaxLine::Kind;
using T = TokenKind;

/// What a line has outside its parentheses, up to its first colon or quantifier.
struct Outline {
  const Token* colon = nullptr;
  bool has_list = false;    // A comma or a range.
  bool has_clause = false;  // An operator, or a reserved word other than `of`.
  bool has_index = false;   // `of`, or something in parentheses.
  bool has_in = false;      // As in `unknown killer in person`.
  bool has_sees = false;    // Right after the first name.

  bool has_names_only() const { return !has_clause && !has_index; }
};

bool starts_quantifier(const TokenLine& line, const Token* token) {
  return (token->kind == T::every || token->kind == T::some) && starts_name(token[1].kind) &&
         !line.follows_name_word(token);
}

Outline outline_of(const TokenLine& line, const Token* token) {
  Outline outline;
  bool has_quantifier = false;
  for (int depth = 0; token->kind != T::finish && outline.colon == nullptr; ++token) {
    const TokenKind kind = token->kind;
    depth += kind == T::open ? 1 : kind == T::close ? -1 : 0;
    if (depth > 0) continue;
    if (starts_name(kind)) {
      has_quantifier |= starts_quantifier(line, token);
      continue;
    }
    outline.has_sees |= kind == T::sees && outline.has_names_only() && !outline.has_list;
    outline.has_list |= (kind == T::comma && token[1].kind != T::then) || kind == T::dots;
    outline.has_clause |= (is_reserved(kind) && kind != T::of) || token_sets::operators.has(kind);
    outline.has_index |= kind == T::of || kind == T::close;
    if (kind == T::colon) outline.colon = token;
    if (kind == T::in && has_quantifier) break;
    outline.has_in |= kind == T::in;
  }
  return outline;
}

/// As in `every c in child: c sees x`.
bool is_sees_for_each(const TokenLine& line, const Token* first) {
  if (first->kind != T::every) return false;
  const Token* sees =
      std::find_if(first, line.last(), [](const Token& token) { return token.kind == T::sees; });
  return sees != line.last() &&
         std::any_of(first, sees, [](const Token& token) { return token.kind == T::in; });
}

LineKind kind_declared_by(TokenKind keyword) {
  switch (keyword) {
    case T::category: return LineKind::category;
    case T::positions: return LineKind::positions;
    case T::circle: return LineKind::circle;
    case T::pool: return LineKind::pool;
    case T::set: return LineKind::set;
    case T::cycle: return LineKind::cycle;
    case T::given: return LineKind::given;
    case T::define: return LineKind::define;
    case T::story: return LineKind::story;
    case T::setup: return LineKind::setup;
    case T::language: return LineKind::language;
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
bool suits(const Token* keyword, const Token* last, const Outline& outline) {
  if (outline.colon != nullptr) return true;
  const Token* rest = keyword + 1;
  const bool is_list = outline.has_list && !outline.has_sees;
  switch (keyword->keyword) {
    case T::puzzle:
    case T::story:
    case T::setup:
      if (is_list) return true;
      return (rest->kind == T::quoted || rest->kind == T::unclosed || rest->kind == T::bad_escape) &&
             outline.has_names_only();
    case T::language: return keyword->kind == T::language;
    case T::flag:
      if (starts_name(rest->kind) && !outline.has_clause) return true;
      [[fallthrough]];
    case T::candidates: return is_list || (rest != last && outline.has_names_only());
    case T::unknown:
      return is_list || outline.has_in ||
             (!outline.has_clause && std::ranges::find(rest, last, T::dots, &Token::kind) != last);
    case T::ask:
    case T::expect: return starts_expression(rest);
    case T::repeat: return outline.has_names_only() && (rest->kind == T::number || last[-1].kind == T::times);
    default: return is_list;
  }
}

bool names_a_table(const Token* rest, const Outline& outline) {
  return rest->kind == T::from && rest[1].kind != T::finish && !outline.has_list;
}

std::optional<Keyword> intended_keyword(std::string_view typed) {
  std::vector<std::string> words;
  for (const Keyword& keyword : keywords()) {
    if (token_sets::line_keywords.has(keyword.kind)) words.emplace_back(keyword.word);
  }
  const auto closest = closest_name(name_key(typed) == "title" ? "puzzle" : typed, words);
  if (!closest) return std::nullopt;
  return *std::find_if(keywords().begin(), keywords().end(),
                       [&](const Keyword& k) { return k.word == *closest; });
}

/// For a line with a colon that starts with no keyword.
std::string colon_help(const TokenLine& line, const Token* first, const Token* colon_token) {
  const std::string before = abridged(line.text(*first, colon_token[-1]));
  const Outline after = outline_of(line, colon_token + 1);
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
    start.kind =
        outline_of(line, outline.colon + 1).has_names_only() ? LineKind::unreadable : LineKind::statement;
    start.slip = {{first->span.begin, outline.colon->span.end},
                  "this line has a colon, but it is not a declaration",
                  colon_help(line, first, outline.colon)};
  }
}

}  // namespace

bool is_end(const TokenLine& line) {
  return line.tokens.size() == 2 && line.first()->kind == T::end;
}

LineStart start_of(const TokenLine& line) {
  if (is_end(line)) return {LineKind::end, {}, line.first()};
  const Token* first = line.after_label();
  LineStart start{.label = first == line.first() ? Span{} : line.first()->span, .first = first};
  const Outline outline = outline_of(line, first);
  const bool is_keyword = token_sets::line_keywords.has(first->keyword);
  if (is_keyword && suits(first, line.last(), outline)) {
    start.kind = kind_declared_by(first->keyword);
  } else if (outline.has_sees || is_sees_for_each(line, first)) {
    start.kind = LineKind::sees;
  } else if (!is_keyword && is_name_word(first->kind)) {
    const bool ends_in_quotes = line.last()[-1].kind == T::quoted && !outline.has_index;
    if (outline.colon != nullptr || (!outline.has_clause && (outline.has_list || ends_in_quotes)))
      diagnose_keyword(line, outline, start);
  }
  if (start.kind == LineKind::candidates && names_a_table(first + 1, outline))
    start.kind = LineKind::candidates_from;
  return start;
}

}  // namespace cluec
