#include "grammar/misplaced.h"

#include <array>

#include "grammar/advice.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using T = TokenKind;

using token_sets::comparisons, token_sets::connectives, token_sets::name_words, token_sets::operators,
    token_sets::relations, token_sets::reserved_words;

// Neither of these kinds can come before a token of a line, so they are free to stand for these.
constexpr T anything = T::line_break;
constexpr T line_start = T::finish;

/// Help for a token of some kinds after one of another kind. `{}` stands for the token.
struct Remedy {
  T before;
  TokenSet kinds;
  std::string_view help;
};

constexpr Remedy after(T before, T kind, std::string_view help) {
  return {before, {kind}, help};
}

constexpr Remedy reserved_word{anything, reserved_words,
                               "`{}` is a reserved word; put quotes round a name that has it"};
constexpr std::string_view move_up = "to go on from the line above, move `{}` to the end of that line";

// In both lists the first match counts.
constexpr auto remedies_at_start = std::to_array<Remedy>({
    {T::is, relations, "leave out `is`, as in `A {} B`"},
    {T::not_, relations, "put `not` in front, as in `not A {} B`"},
    {T::is, comparisons, "leave out `is`"},
    {line_start, connectives | operators | TokenSet{T::then}, move_up},
    {anything, {T::either, T::neither}, "write `A is either B or C`, `A is neither B nor C`, or `P xor Q`"},
    after(anything, T::in, "write `Ann is house 1` for one place, or `Ann is_one_of (A, B)` for several"),
    after(anything, T::stop, "write a digit before a decimal point, like `0.5`"),
    after(T::says, T::that, "leave out `that`"),
    after(T::equal, T::not_, "write `!=` or `is not`"),
    reserved_word,
});

constexpr auto remedies_at_end = std::to_array<Remedy>({
    after(T::number, T::comma, "join statements with `and`, and write decimals with a point, like `4.50`"),
    after(anything, T::comma, "join statements with `and`, or write `A is_one_of (B, C)`"),
    after(anything, T::by, "`by` follows an order, as in `A before B by age` or `distance(A, B by age)`"),
    after(anything, T::in,
          "write `Ann is house 1`, or `every p in women: …`; put quotes round a name with `in`"),
    after(anything, T::colon, "a colon follows a declaration's name, or a list as in `every p in women: …`"),
    after(anything, T::nor, "write `A is neither B nor C`, or for more `all_different(A, B, C, D)`"),
    after(anything, T::then, "start the statement with `if`"),
    after(T::knows, T::if_, "write `knows whether`"),
    after(anything, T::where,
          "`where` follows what a variable goes through, as in `every p in g where P: Q`"),
    after(anything, T::if_, "put the condition first, as in `if P then Q`"),
    after(anything, T::as, "a wording comes once, at the end of a statement"),
    after(anything, T::sees, "give `sees` a line of its own, with one agent"),
    after(anything, T::not_, "write `A is not B`, or put `not` in front of the statement"),
    after(anything, T::dots, "write `1 <= x <= 5` for a range of values"),
    after(anything, T::quoted, "put `as` before a statement's wording"),
    after(anything, T::open, "write `*` to multiply, and put quotes round a name that has parentheses"),
    after(anything, T::call_relation, "write `{}(A, B, C)`"),
    {T::quoted, name_words, "write a quote inside quotes as `\\\"`"},
    {T::stop, name_words | reserved_words, "give each statement a line of its own"},
    reserved_word,
});

std::string help_from(std::span<const Remedy> remedies, const TokenLine& line, const Token* token) {
  const T before = token == line.first() ? line_start : token[-1].kind;
  for (const Remedy& remedy : remedies) {
    if ((remedy.before == anything || remedy.before == before) && remedy.kinds.has(token->kind)) {
      return formatted_by(remedy.help, abridged(line.text(*token)));
    }
  }
  return {};
}

/// For a second `is`, comparison or relation in one clause.
std::string second_verb_help(const TokenLine& line, const Token* verb) {
  const Token* words = verb;
  while (words != line.first() && is_name_word(words[-1].kind)) --words;
  const T before = words == line.first() ? line_start : words[-1].kind;
  if (before == T::knows || before == T::knew) return "write `knows that …` or `knows whether …`";
  if (before != T::is || !is_relation(verb->kind))
    return "join statements with `and`, or give each a line of its own";
  // English such as `is just before` or `is two places after`.
  const std::string help = relation_help(line.text(*words, *verb));
  return help.empty()
             ? formatted("write `A {} B`, or `offset(A, B) = 2` for a number of places", line.text(*verb))
             : help;
}

}  // namespace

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
  const std::string padded = formatted(" {} ", symbol);
  for (const Tip& tip : tips) {
    if (tip.symbols.find(padded) != std::string_view::npos) return tip.help;
  }
  return {};
}

std::string help_at_start(const TokenLine& line, const Token* token) {
  return help_from(remedies_at_start, line, token);
}

std::string help_at_end(const TokenLine& line, const Token* token) {
  const T kind = token->kind;
  const bool is_verb =
      kind == T::is || is_comparison(kind) || (is_relation(kind) && kind != T::call_relation);
  return is_verb ? second_verb_help(line, token) : help_from(remedies_at_end, line, token);
}

}  // namespace cluec
