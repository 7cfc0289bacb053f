#include "grammar/unexpected.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "grammar/advice.h"
#include "grammar/literal.h"
#include "grammar/text.h"
#include "grammar/unicode.h"

namespace cluec {
namespace {

using T = TokenKind;

struct Wish {
  std::string_view what;
  std::string_view help;
};

Wish wish_for(Expected expected) {
  switch (expected) {
    case Expected::name: return {"a name", ""};
    case Expected::category: return {"the name of a category", "write it like `Ann before Bob by price`"};
    case Expected::number: return {"a number", "give an item its number like `May = 5`"};
    case Expected::range_end: return {"a whole number", "write a range like `1..5`"};
    case Expected::step: return {"a positive whole number", "write a range like `0..90 step 30`"};
    case Expected::text: return {"text in double quotes", ""};
    case Expected::wording:
      return {"the wording in double quotes", "write it like `Ann is red as \"Ann wears red\"`"};
    case Expected::value: return {"a name or a value", ""};
    case Expected::statement: return {"a statement", ""};
    case Expected::domain:
      return {"a group, a category or a range", "name the list first, as in `group women: Ann, Beth`"};
    case Expected::colon: return {"`:`", "write a declaration like `category colour: red, green, blue`"};
    case Expected::quantifier_colon: return {"`:`", "write it like `every p in women: p is not red`"};
    case Expected::closing: return {"`)`", ""};
    case Expected::and_: return {"`and`", "write it like `B is_between A and C`"};
    case Expected::or_: return {"`or`", "write `A is either B or C`, or for more `A is_one_of (B, C, D)`"};
    case Expected::nor:
      return {"`nor`", "write `A is neither B nor C`, or for more `all_different(A, B, C, D)`"};
    case Expected::then: return {"`then`", "write it like `if Ann is red then Bob is blue`, with no comma"};
    case Expected::know:
      return {"`know`", "only `know` is denied that way; for the rest write `A is not B` or `not …`"};
    case Expected::repetitions: return {"a line like `repeat 3 times`", ""};
    case Expected::list_end: return {"a comma or the end of the line", ""};
    case Expected::text_end: return {"the end of the line", "write a quote inside quotes as `\\\"`"};
    case Expected::ask_end: return {"a comma or the end of the line", ""};
    case Expected::statement_end: break;
  }
  return {"the end of the statement", ""};
}

std::string_view symbol_help(std::string_view symbol) {
  struct Tip {
    std::string_view symbols;  // Each between spaces.
    std::string_view help;
  };
  constexpr auto tips = std::to_array<Tip>({
      {" & && ∧ ", "write `and`, or put quotes round a name that has it"},
      {" | || ∨ ", "write `or`"},
      {" ! ~ ¬ ", "write `not`, or put quotes round a name that has it"},
      {" -> => → ⇒ ", "write `if P then Q`, or `>=` for at least"},
      {" <-> <=> ↔ ⇔ ", "write `iff`"},
      {" <> ", "write `!=`"},
      {" =< ", "write `<=`"},
      {" ^ ** ", "write a power as a product, such as `x * x`"},
      {" % ", "write `mod` for a remainder; a comment starts with `#`"},
      {" // /* ", "a comment starts with `#`"},
      {" ... … ", "write a range with two dots, like `1..5`"},
      {" ; ", "separate items with commas, and give each statement a line of its own"},
      {" [ ] { } ", "group with round parentheses; a declaration's list needs none"},
      {" ' ‘ ’ ` « » ", "put names in double quotes"},
      {" ? ", "leave it out; a question is a line like `ask colour of Ann`"},
      {" ， 、 ： （ ） ", "use the plain `,` `:` `(` and `)`"},
  });
  const std::string padded = fmt::format(" {} ", symbol);
  for (const Tip& tip : tips) {
    if (tip.symbols.find(padded) != std::string_view::npos) return tip.help;
  }
  return {};
}

/// A token where it does not belong, and its surroundings.
class Surprise {
 public:
  Surprise(const TokenLine& line, const Token* token, Expected expected)
      : line_(line), token_(token), expected_(expected), found_(abridged(line.text(*token))) {}

  std::optional<SyntaxError> as_bad_token(bool in_declaration) const {
    if (kind() == T::unclosed)
      return here("this quote is never closed", "end the text with `\"` on the same line");
    if (kind() == T::bad_escape)
      return here("this text has a `\\` that escapes nothing", "the only escapes are `\\\"` and `\\\\`");
    if (kind() != T::stray) return std::nullopt;
    if (found_ == "#") {
      return here(
          "this `#` could start a comment or be part of a name",
          token_ == line_.first()
              ? "number a statement as `1.`, or put a space after the `#` of a comment"
              : "put quotes round a name like \"C#\" or \"#1\", or a space on each side of a comment's `#`");
    }
    const std::string_view help = symbol_help(found_);
    const bool is_in_name =
        in_declaration && (help.empty() || found_ == "&" || found_ == "!" || found_ == "?");
    if (is_in_name) return std::nullopt;
    return here(fmt::format("`{}` has no meaning here", found_),
                std::string(help.empty() ? "put quotes round a name that has it" : help));
  }

  std::optional<SyntaxError> in_list() const {
    if (expected_ != Expected::name && expected_ != Expected::colon && expected_ != Expected::list_end)
      return std::nullopt;
    if (is_reserved(kind())) {
      const bool may_separate = expected_ == Expected::list_end && (kind() == T::and_ || kind() == T::or_);
      return here(fmt::format("`{}` is a reserved word, so a name with it needs quotes", found_),
                  fmt::format("write `{}`{}", quoted_element(),
                              may_separate ? ", or put a comma between two names" : ""));
    }
    if (kind() == T::comma && expected_ == Expected::name)
      return here("a name is missing before this comma", "");
    if (expected_ == Expected::colon && (kind() == T::equal || kind() == T::dots)) return std::nullopt;
    const bool is_dash = kind() == T::minus && before() == T::number && token_[1].kind == T::number;
    if (kind() == T::dots || is_dash)
      return here("a range is two whole numbers with `..` between them",
                  "write it like `1..5`, or list the items");
    if (!is_within(kind(), T::plus, T::at_least) && !is_within(kind(), T::open, T::stop) &&
        kind() != T::stray)
      return std::nullopt;
    return here(fmt::format("a name with `{}` in it needs quotes", found_),
                fmt::format("write `{}`", quoted_element()));
  }

  std::optional<SyntaxError> at_line_end() const {
    if (kind() != T::finish || token_ == line_.first()) return std::nullopt;
    if (const Token* opening = unclosed_parenthesis())
      return SyntaxError{opening->span, "this `(` is never closed", ""};
    const Wish wish = wish_for(expected_);
    if (expected_ == Expected::repetitions) return std::nullopt;
    return SyntaxError{
        token_[-1].span, fmt::format("expected {} after `{}`", wish.what, abridged(line_.text(token_[-1]))),
        std::string(before() == T::comma ? "remove the comma if the list ends here" : wish.help)};
  }

  SyntaxError in_general() const {
    const Wish wish = wish_for(expected_);
    if (expected_ == Expected::repetitions) return here(fmt::format("expected {}", wish.what), "");
    if (kind() == T::close && unclosed_parenthesis() == nullptr) return here("this `)` closes nothing", "");
    std::string help = wish.help.empty() ? english_mending() : std::string(wish.help);
    return here(fmt::format("expected {}, found `{}`", wish.what, found_), std::move(help));
  }

 private:
  T kind() const { return token_->kind; }
  T before() const { return token_ == line_.first() ? T::finish : token_[-1].kind; }

  SyntaxError here(std::string message, std::string help) const {
    return {token_->span, std::move(message), std::move(help)};
  }

  bool has_earlier(T first, T last) const {
    return std::any_of(line_.first(), token_,
                       [=](const Token& token) { return is_within(token.kind, first, last); });
  }

  const Token* unclosed_parenthesis() const {
    int closed = 0;
    for (const Token* token = token_; token != line_.first();) {
      --token;
      if (token->kind == T::close) ++closed;
      if (token->kind == T::open && closed-- == 0) return token;
    }
    return nullptr;
  }

  /// The element of the list that the token is in.
  std::string quoted_element() const {
    const auto parts = [](const Token* token) {
      return token->kind == T::comma || token->kind == T::colon || token->kind == T::finish;
    };
    const Token* first = token_;
    const Token* last = token_;
    while (first != line_.first() && !parts(first - 1)) --first;
    while (!parts(last + 1) && last[1].kind != T::equal) ++last;
    if (first == line_.first() && first != token_ && is_within(first->kind, T::category, T::candidates))
      ++first;
    return quote(abridged(line_.text(*first, *last)));
  }

  /// Help for a reserved word where a value or statement should start.
  std::string mend_start() const {
    if (is_relation(kind()) && before() == T::is)
      return fmt::format("leave out `is`, as in `A {} B`", found_);
    if (is_relation(kind()) && before() == T::not_)
      return fmt::format("put `not` in front, as in `not A {} B`", found_);
    if (kind() == T::in) return "write `Ann is house 1` for one place, or `Ann is_one_of (A, B)` for several";
    if (kind() == T::either || kind() == T::neither)
      return "write `A is either B or C`, `A is neither B nor C`, or `P xor Q`";
    if (kind() == T::that && before() == T::says) return "leave out `that`";
    if (kind() == T::not_ && is_comparison(before())) return "write `!=` or `is not`";
    if (is_comparison(kind()) && before() == T::is) return "leave out `is`";
    if (token_ == line_.first() &&
        (is_within(kind(), T::and_, T::then) || is_within(kind(), T::plus, T::at_least))) {
      return fmt::format("to go on from the line above, move `{}` to the end of that line", found_);
    }
    return is_reserved(kind())
               ? fmt::format("`{}` is a reserved word; put quotes round a name that has it", found_)
               : "";
  }

  /// Help for what follows a statement that could have ended.
  std::string mend_ending() const {
    const bool follows_knowledge = has_earlier(T::knows, T::did_not) && !has_earlier(T::that, T::whether);
    const bool is_verb = kind() == T::is || is_comparison(kind()) || is_relation(kind());
    switch (kind()) {
      case T::comma:
        if (before() == T::number && token_[1].kind == T::number)
          return "write decimals with a point, like `4.50`";
        return "join statements with `and`, or write `A is_one_of (B, C)`";
      case T::by: return "`by` follows an order, as in `A before B by age` or `distance(A, B by age)`";
      case T::in:
        return "write `Ann is house 1`, or `every p in women: …`; put quotes round a name with `in`";
      case T::nor: return "write `A is neither B nor C`, or for more `all_different(A, B, C, D)`";
      case T::then: return "start the statement with `if`";
      case T::if_:
        return before() == T::knows ? "write `knows whether`"
                                    : "put the condition first, as in `if P then Q`";
      case T::as:
        return expected_ == Expected::ask_end ? "only a statement has a wording"
                                              : "the wording comes last, and once";
      case T::sees: return "give `sees` a line of its own, with one agent";
      case T::not_: return "write `A is not B`, or put `not` in front of the statement";
      case T::dots: return "write `1 <= x <= 5` for a range of values";
      case T::quoted: return "put `as` before a statement's wording";
      case T::open: return "write `*` to multiply, and put quotes round a name that has parentheses";
      case T::call_relation: return fmt::format("write `{}(A, B, C)`", found_);
      default: break;
    }
    if (is_verb && follows_knowledge) return "write `knows that …` or `knows whether …`";
    if (is_verb) return "join statements with `and`, or give each a line of its own";
    if (before() == T::stop) return "give each statement a line of its own";
    if (before() == T::quoted && starts_name(kind())) return "write a quote inside quotes as `\\\"`";
    return is_reserved(kind())
               ? fmt::format("`{}` is a reserved word; put quotes round a name that has it", found_)
               : "";
  }

  /// The words just before the token often are the English for a relation, as in `is just before`.
  std::string english_mending() const {
    const Token* first = token_;
    while (first != line_.first() && is_name_word(first[-1].kind)) --first;
    if (first != token_ && (is_relation(kind()) || kind() == T::as || kind() == T::or_)) {
      std::string help = relation_help(line_.text(*first, *token_));
      if (!help.empty()) return help;
    }
    return expected_ == Expected::value || expected_ == Expected::statement ? mend_start() : mend_ending();
  }

  const TokenLine& line_;
  const Token* token_;
  Expected expected_;
  std::string found_;
};

}  // namespace

SyntaxError unexpected_token(const TokenLine& line, const Token* token, Expected expected,
                             bool in_declaration) {
  const Surprise surprise(line, token, expected);
  std::optional<SyntaxError> error = surprise.as_bad_token(in_declaration);
  if (!error) error = surprise.at_line_end();
  if (!error && in_declaration) error = surprise.in_list();
  return error ? *error : surprise.in_general();
}

}  // namespace cluec
