#include "grammar/commas.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using T = TokenKind;

[[noreturn]] void refuse(const TokenLine& line, const Token& token) {
  const std::string written = abridged(line.text(token));
  std::string joined;
  std::string parted;
  for (const char byte : written) {
    if (byte != ',') joined += byte;
    parted += byte == ',' ? ", " : std::string(1, byte);
  }
  throw SyntaxError{token.span, formatted("`{}` can be read as one number or as several", written),
                    formatted("write `{}` or `{}`", joined, parted)};
}

bool opens_call(const TokenLine& line, const Token* opening) {
  if (opening == line.first()) return false;
  const Token* callee = opening - 1;
  if (line.follows_name_word(opening) || callee->kind == T::quoted) return true;
  if (!is_relation(callee->kind)) return false;
  const bool touches = callee->span.end == opening->span.begin;
  return touches || callee == line.first() || !ends_value(callee[-1].kind);
}

void check_parentheses(const TokenLine& line) {
  std::vector<bool> in_arguments{false};
  for (const Token& token : line.tokens) {
    if (token.kind == T::open) in_arguments.push_back(opens_call(line, &token));
    if (token.kind == T::close && in_arguments.size() > 1) in_arguments.pop_back();
    // `count(n in 1..5: …)` has no arguments to separate.
    if (token.kind == T::in) in_arguments.back() = false;
    if (!token.grouped) continue;
    const bool is_alone =
        in_arguments.size() > 1 && (&token)[-1].kind == T::open && (&token)[1].kind == T::close;
    if (in_arguments.back() || is_alone) refuse(line, token);
  }
}

void check_list(const TokenLine& line) {
  const auto is_kind = [](TokenKind kind) {
    return [kind](const Token& token) { return token.kind == kind; };
  };
  const Token* first = std::find_if(line.first(), line.last(), is_kind(T::colon));
  if (first == line.last()) first = line.first();
  if (std::any_of(first, line.last(), is_kind(T::comma))) return;
  const bool is_range = std::any_of(first, line.last(), is_kind(T::dots));
  for (const Token* token = first; token != line.last(); ++token) {
    // Nobody means `1..1,000` as a range and then 000.
    if (token->grouped && (!is_range || line.text(*token).find(",0") == std::string_view::npos))
      refuse(line, *token);
  }
}

bool touches_next(const Token* token) {
  return token->span.end == token[1].span.begin;
}

/// Whether the comma has digits right up against it, in a list whose commas on either side have a space.
bool looks_decimal(const TokenLine& line, const Token* comma) {
  if (comma[-1].kind != T::number || !touches_next(comma - 1) || !touches_next(comma)) return false;
  if (comma[1].kind == T::finish || !is_digit(line.text(comma[1]).front())) return false;
  const Token* before = comma - 1 == line.first() ? line.last() : comma - 2;
  const Token* after = comma + 1;
  while (is_name_word(after->kind)) ++after;
  const auto is_tight = [](const Token* token) {
    return token->kind == T::dots || (token->kind == T::comma && touches_next(token));
  };
  return !is_tight(before) && !is_tight(after) && (before->kind == T::comma || after->kind == T::comma);
}

}  // namespace

std::optional<SyntaxError> decimal_comma_in(const TokenLine& line) {
  for (const Token* comma = line.first() + 1; comma < line.last(); ++comma) {
    if (comma->kind != T::comma || !looks_decimal(line, comma)) continue;
    const std::string whole = abridged(line.text(comma[-1]));
    const std::string rest = abridged(line.text(comma[1]));
    return SyntaxError{{comma[-1].span.begin, comma[1].span.end},
                       formatted("`{0},{1}` is read as two values, {0} and {1}", whole, rest),
                       formatted("write `{0}.{1}` for one number, or `{0}, {1}` for two", whole, rest)};
  }
  return std::nullopt;
}

void check_thousands(const TokenLine& line, bool is_list) {
  const Token* grouped =
      std::find_if(line.first(), line.last(), [](const Token& token) { return token.grouped; });
  if (grouped == line.last()) return;
  for (const Token* token = line.first(); token != line.last(); ++token) {
    if (token->kind == T::comma && token[1].kind != T::finish && token->span.end == token[1].span.begin)
      refuse(line, *grouped);
  }
  check_parentheses(line);
  if (is_list) check_list(line);
}

}  // namespace cluec
