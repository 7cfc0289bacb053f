#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/number.h"
#include "grammar/text/source.h"

namespace cluec {

enum class Relation : std::uint8_t;  // In relation_table.h.

enum class Comparison : std::uint8_t { equal, not_equal, less, at_most, greater, at_least };

/// A statement or value in the writer's own terms, with its names resolved. Source text and English are
/// written from it, and lowering turns it into a formula.
struct Term {
  enum class Kind : std::uint8_t {
    item,     // `index` is an ItemId.
    unknown,  // `index` is into Puzzle::unknowns. A flag is also a statement.
    name,     // `text` is a value's name, as declared.
    number,   // `number`, written as `text`.
    bound,    // The variable `text` of an enclosing quantifier.

    of,         // The item of `category` in the operand's row.
    idx,        // One operand, by `category`.
    distance,   // Two operands, by `category`.
    offset,     // Two operands, by `category`.
    minus,      // One operand. In a sum, it is subtraction.
    sum,        // Two or more operands.
    product,    // Two or more operands.
    quotient,   // Two or more operands, taken from the left.
    remainder,  // Likewise.
    abs,
    min,
    max,
    count,

    relation,    // `relation`; if it is about order, by `category`. Chains become conjunctions.
    comparison,  // `comparison` of two operands. Chains become conjunctions.
    negation,
    conjunction,
    disjunction,
    exclusive_or,
    equivalence,
    implication,

    // Quantifiers bind `text`. The operands are what it ranges over, then the body.
    every,
    some,
    count_of,
    group,     // `index` is into Puzzle::groups. Also the second operand of `is_one_of`.
    category,  // The items of `category`.
    range,     // The first, last and step, as numbers.

    // `index` is the agent, and `past` the tense. "Doesn't know" is a negation of these.
    knows_all,
    knows_value,
    knows_that,
    knows_whether,
    says,
  };

  Kind kind = Kind::item;
  std::vector<Term> operands;
  int index = 0;
  int category = 0;
  Relation relation{};
  Comparison comparison = Comparison::equal;
  bool past = false;
  bool prefixed = false;  // A bound variable with `category` written in front, as in `house n`.
  std::string text;
  Rational number;
  Span span;  // Empty in a term that was not read from a file.

  bool is_literal() const { return kind == Kind::item || kind == Kind::name || kind == Kind::number; }
  /// Whether it takes one of a list of values.
  bool is_listed() const { return kind == Kind::unknown || kind == Kind::of; }
  /// Whether it can only be a statement. A flag is a value too.
  bool is_statement() const { return (kind >= Kind::relation && kind <= Kind::some) || is_knowledge(); }
  bool is_knowledge() const { return kind >= Kind::knows_all; }
};

Term item_term(int item);
Term unknown_term(int unknown);
Term number_term(const Rational& number);
Term compound_term(Term::Kind kind, std::vector<Term> operands, int category = 0);
Term relation_term(Relation relation, std::vector<Term> operands, int category = 0);
Term comparison_term(Term left, Comparison comparison, Term right);

}  // namespace cluec
