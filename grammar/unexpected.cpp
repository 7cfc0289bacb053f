#include "grammar/unexpected.h"

#include <optional>

#include "grammar/advice.h"
#include "grammar/literal.h"
#include "grammar/misplaced.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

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
      return {"a set, a group, a category or a range", "name the list first, as in `group women: Ann, Beth`"};
    case Expected::index:
      return {"a set, a group, a category or a range", "write it like `unknown cell(1..9, colour): …`"};
    case Expected::parameter: return {"a name for the argument", "write it like `define double(n): 2 * n`"};
    case Expected::binder:
      return {"another variable and its list", "write it like `every p in person, q in person: …`"};
    case Expected::source_list:
      return {"the name of a set, a group or a category", "write it like `unknown killer in person`"};
    case Expected::source_end:
      return {"the end of the line", "write either `unknown killer in person` or `unknown killer: Ann, Bob`"};
    case Expected::given_colon: return {"`:`", "write it like `given price of gift: 7, 12, 9`"};
    case Expected::define_colon: return {"`:`", "write it like `define double(n): 2 * n`"};
    case Expected::sees: return {"`sees`", "write it like `every c in child: c sees …`"};
    case Expected::colon: return {"`:`", "write a declaration like `category colour: red, green, blue`"};
    case Expected::quantifier_colon: return {"`:`", "write it like `every p in women: p is not red`"};
    case Expected::closing: return {"`)`", ""};
    case Expected::and_: return {"`and`", "write it like `B is_between A and C`"};
    case Expected::or_: return {"`or`", "write `A is either B or C`, or for more `A is_one_of (B, C, D)`"};
    case Expected::nor:
      return {"`nor`", "write `A is neither B nor C`, or for more `all_different(A, B, C, D)`"};
    case Expected::then: return {"`then`", "write it like `if Ann is red then Bob is blue`"};
    case Expected::know:
      return {"`know`", "only `know` is denied that way; for the rest write `A is not B` or `not …`"};
    case Expected::repetitions: return {"a line like `repeat 3 times`", ""};
    case Expected::list_end: return {"a comma or the end of the line", ""};
    case Expected::text_end: return {"the end of the line", "write a quote inside quotes as `\\\"`"};
    case Expected::statement_end: break;
  }
  return {"the end of the statement", ""};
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
    return here(formatted("`{}` has no meaning here", found_),
                std::string(help.empty() ? "put quotes round a name that has it" : help));
  }

  std::optional<SyntaxError> in_list() const {
    if (expected_ != Expected::name && expected_ != Expected::colon && expected_ != Expected::list_end)
      return std::nullopt;
    if (is_reserved(kind())) {
      const bool may_separate = expected_ == Expected::list_end && (kind() == T::and_ || kind() == T::or_);
      return here(formatted("`{}` is a reserved word, so a name with it needs quotes", found_),
                  formatted("write `{}`{}", quoted_element(),
                            may_separate ? ", or put a comma between two names" : ""));
    }
    if (kind() == T::comma && expected_ == Expected::name)
      return here("a name is missing before this comma", "");
    if (expected_ == Expected::colon && (kind() == T::equal || kind() == T::dots)) return std::nullopt;
    const bool is_dash = kind() == T::minus && before() == T::number && token_[1].kind == T::number;
    if (kind() == T::dots || is_dash)
      return here("a range is two whole numbers with `..` between them",
                  "write it like `1..5`, or list the items");
    static constexpr TokenSet marks = token_sets::operators | TokenSet{T::open, T::close, T::stop, T::stray};
    if (!marks.has(kind())) return std::nullopt;
    return here(formatted("a name with `{}` in it needs quotes", found_),
                formatted("write `{}`", quoted_element()));
  }

  std::optional<SyntaxError> at_line_end() const {
    if (kind() != T::finish || token_ == line_.first()) return std::nullopt;
    if (const Token* opening = unclosed_parenthesis())
      return SyntaxError{opening->span, "this `(` is never closed", ""};
    const Wish wish = wish_for(expected_);
    if (expected_ == Expected::repetitions) return std::nullopt;
    return SyntaxError{
        token_[-1].span, formatted("expected {} after `{}`", wish.what, abridged(line_.text(token_[-1]))),
        std::string(before() == T::comma ? "remove the comma if the list ends here" : stock_help())};
  }

  SyntaxError in_general() const {
    const Wish wish = wish_for(expected_);
    if (expected_ == Expected::repetitions) return here(formatted("expected {}", wish.what), "");
    if (kind() == T::close && unclosed_parenthesis() == nullptr) return here("this `)` closes nothing", "");
    return here(formatted("expected {}, found `{}`", wish.what, found_), help());
  }

 private:
  T kind() const { return token_->kind; }
  T before() const { return token_ == line_.first() ? T::finish : token_[-1].kind; }

  SyntaxError here(std::string message, std::string help) const {
    return {token_->span, std::move(message), std::move(help)};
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
    if (first == line_.first() && first != token_ && token_sets::line_keywords.has(first->keyword)) ++first;
    return quote(abridged(line_.text(*first, *last)));
  }

  /// The help that goes with what was expected, unless the line shows a likelier mistake.
  std::string_view stock_help() const {
    const T keyword = line_.after_label()->kind;
    if (expected_ == Expected::quantifier_colon && kind() == T::if_)
      return "write `where` for a condition, as in `every p in women where p is red: …`";
    if (expected_ == Expected::then && keyword == T::ask)
      return "for a condition on the questions, leave out the comma before `if`";
    if (expected_ == Expected::list_end && keyword == T::flag && kind() == T::colon)
      return "a flag is true or false; for other values, write `unknown` in place of `flag`";
    if (expected_ == Expected::text_end && keyword == T::phrase && starts_name(kind()) &&
        token_[-1].span.end != token_->span.begin)
      return "put a comma between two texts";
    if (kind() == T::comma && token_ != line_.first()) {
      const T first_word = line_.start_of_name_before(token_)->kind;
      if (first_word == T::every || first_word == T::some)
        return "give each variable its list, as in `every p in women, q in women: …`";
    }
    return wish_for(expected_).help;
  }

  std::string help() const {
    const bool is_at_start = expected_ == Expected::value || expected_ == Expected::statement;
    const std::string_view stock = stock_help();
    const bool is_english_as = expected_ == Expected::wording && name_key(line_.text(token_[-2])) == "same";
    if (is_english_as) return relation_help("same as");
    if (!stock.empty()) return std::string(stock);
    return is_at_start ? help_at_start(line_, token_) : help_at_end(line_, token_);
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
