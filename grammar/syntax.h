#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "grammar/text/source.h"

namespace cluec {

/// A value, a statement or a part of a declaration, as written. It holds no text, only its place in the
/// source, which keeps the largest files small. Chains are flat.
struct Syntax {
  enum class Kind : std::uint8_t {
    name,       // Bare words, which may be numbers: `Pall Mall`, `house 3`, `price $6.75`, `-5 degrees`.
    quoted,     // A quoted name.
    number,     // One word that is a number, with its sign.
    qualified,  // Two names, at least one of them quoted: `grade "B+"`, `"years of service" 2`.
    range,      // Numbers: the first, the last and perhaps the step.
    numbered,   // `May = 5`: a name, quoted name or number, then a number.
    list,       // The parts of a declaration, or a row of candidates.

    parentheses,  // One operand, or several in the lists of `are` and `is_one_of`.
    of,           // A name or quoted name, then a value.
    minus,
    sum,      // Each operand after the first has `link` plus or minus.
    product,  // Each operand after the first has `link` times, divide or mod.

    // Calls have one or more operands, whose number is not checked.
    abs,
    min,
    max,
    count,
    idx,
    distance,
    offset,
    call,  // Any other `name(…)`: the name, then the arguments. In a declaration, also `name of index`.

    comparison,  // Each operand after the first has a `link` from equal to at_least.
    is,
    is_not,
    either,    // The subject, then the two alternatives.
    neither,   // The subject, then the two alternatives.
    are,       // Two operands of kind parentheses.
    relation,  // Spelled as `relation` says, in any form. The operands are in the order of the call form.
    chain,     // `A before B before C`. Each operand after the first has the `relation` in front of it.
    by,        // Any relation, chain or call, then the category's name: `A before B by age`.

    negation,
    conjunction,
    disjunction,
    exclusive_or,
    equivalence,
    implication,

    binder,  // `p in person`: the variable's name, then a name or range.
    filter,  // The statement after `where`.
    worded,  // `x as "…"` after `ask`: the value, then the quoted text.

    // One or more binders, perhaps a filter, then the body.
    every,
    some,
    comprehension,  // The only argument of a call that binds variables, as in `count(p in person: P)`.

    // The agent's name, then what is known or said, if anything. Forms of `know` use `past` and `denied`.
    knows_all,
    knows_value,
    knows_that,
    knows_whether,
    says,
    says_whether,
  };

  enum class Link : std::uint8_t {
    none,
    plus,
    minus,
    times,
    divide,
    mod,
    equal,
    not_equal,
    less,
    at_most,
    greater,
    at_least,
  };

  Kind kind = Kind::name;
  Link link = Link::none;     // The operator between this operand and the one before it.
  std::uint8_t relation = 0;  // An index into the spellings that the parser was given.
  bool past = false;          // `knew`, `didn't know`
  bool denied = false;        // `doesn't know`, `didn't know`
  Span span;
  std::vector<Syntax> operands;

  /// Whether it is one name, quoted text or number.
  bool is_literal() const { return kind == Kind::name || kind == Kind::quoted || kind == Kind::number; }
};

/// A declaration or statement, which may go on over several lines.
struct SyntaxLine {
  enum class Kind : std::uint8_t {
    // Declarations have names() and values(). A value is a name, quoted, number, range or numbered, and in a
    // group also qualified or a call.
    title,            // No names; one quoted value.
    category,         // One name.
    positions,        // One name.
    circle,           // One name.
    group,            // One name.
    phrase,           // One name. Each value is quoted, or qualified by the word for its form.
    set,              // One name.
    cycle,            // One name.
    pool,             // One name.
    unknown,          // One or more names or calls. It has values, or else the name after `in` as qualifier.
    flag,             // One or more names or calls; no values.
    given,            // One call, and values, which may repeat. The name after `in` is its qualifier.
    define,           // One name or call; one expression.
    story,            // No names; one quoted value.
    setup,            // No names; one quoted value.
    language,         // No names; one name as its value.
    candidates,       // Each value is a list of names, quoted names or numbers, as long as names().
    candidates_from,  // No names; one quoted value.
    ask,              // No names; any expressions, perhaps worded. Its `if` is its qualifier.
    sees,             // The agent's name; any expressions, or none for `nothing`. Its qualifiers are the
                      // binders and the filter of an `every` in front.
    unreadable,       // Broken, and perhaps meant as a declaration.

    statement,  // `body`
    expect,     // `body`
    repeat,     // `body` is a number. Each repeat has its end, even in a broken file.
    end,
  };

  Kind kind = Kind::statement;
  /// It has a syntax error, which is reported already. Only the kind and names() of a declaration or `sees`
  /// can be used, and names() may be short or empty. A broken statement or expect is left out of the tree.
  bool broken = false;
  Span span;     // Without the label and the wording.
  Span label;    // The digits of `4.` or `4)`, or empty.
  Span wording;  // The quoted text after `as`, or empty.
  Syntax body;

  bool has_names_and_values() const {
    return kind != Kind::statement && kind != Kind::expect && kind != Kind::repeat && kind != Kind::end;
  }
  bool declares_category() const {
    return kind == Kind::category || kind == Kind::positions || kind == Kind::circle || kind == Kind::pool;
  }

  const std::vector<Syntax>& names() const { return body.operands[0].operands; }
  const std::vector<Syntax>& values() const { return body.operands[1].operands; }
  std::span<const Syntax> qualifiers() const {
    return body.operands.size() > 2 ? body.operands[2].operands : std::span<const Syntax>();
  }
};

struct SyntaxTree {
  SourcePtr source;
  std::deque<SyntaxLine> lines;

  /// A name with single spaces, a quoted text without its quotes and escapes, or a number as written.
  std::string text(Span span) const;
  std::string text(const Syntax& leaf) const { return text(leaf.span); }
};

}  // namespace cluec
