#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "compiler/value_list.h"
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
    name,     // `text` is the name of a value or of a set's member, as declared.
    number,   // `number`, written as `text`.
    bound,    // The variable `text` of an enclosing quantifier, or a parameter of a definition.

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
    count,  // Its operands are statements, or groups of flags.
    total,  // `sum(a, b, c)`

    relation,    // `relation`; if it is about order, by `category`. Chains become conjunctions.
    comparison,  // `comparison` of two operands. Chains become conjunctions.
    negation,
    conjunction,
    disjunction,
    exclusive_or,
    equivalence,
    implication,

    // Quantifiers. The operands are binders(), perhaps a filter(), then the body().
    every,
    some,
    count_of,
    sum_of,
    min_of,
    max_of,
    all_different_of,
    each,    // Only while compiling: the puzzle has the list written out.
    binder,  // Binds `text` to each member of its operand, which is a collection.
    filter,  // Its operand is the statement after `where`.

    // Collections.
    group,     // `index` is into Puzzle::groups. Also an operand of `is_one_of`, `all_different` and `count`.
    set,       // `index` is into Puzzle::sets. Also an operand of `is_one_of`.
    category,  // The items of `category`.
    range,     // The first, last and step, as numbers.

    member,             // Of the family `index`, with an operand for each of its indexes.
    defined_value,      // A use of the definition `index`, with its arguments. It may stand for a flag.
    defined_statement,  // The same, where the body can only be a statement.
    claim,              // The speaker, what is claimed, that the speaker is honest, and that they are lying.

    // `index` is the agent, or else `text` is the variable that stands for one. `past` is the tense.
    // "Doesn't know" is a negation of these.
    knows_all,
    knows_value,
    knows_that,
    knows_whether,
    says,
    says_whether,
  };

  Kind kind = Kind::item;
  std::vector<Term> operands;
  int index = 0;
  int category = 0;
  Relation relation{};
  Comparison comparison = Comparison::equal;
  bool past = false;
  bool prefixed = false;         // A bound variable with `category` written in front, as in `house n`.
  bool hides_knowledge = false;  // A use of a definition whose body mentions knowledge.
  std::string text;
  Rational number;
  Span span;  // Empty in a term that was not read from a file.

  bool is_literal() const { return kind == Kind::item || kind == Kind::name || kind == Kind::number; }
  /// Whether it takes one of a list of values.
  bool is_listed() const { return kind == Kind::unknown || kind == Kind::of || kind == Kind::member; }
  /// Whether it can only be a statement. A flag is a value too.
  bool is_statement() const;
  bool is_knowledge() const;
  /// Whether it has an agent's `says` or a form of `know` anywhere, even one that cannot affect its truth.
  bool mentions_knowledge() const;

  // The parts of a quantifier.
  std::span<const Term> binders() const;
  /// The statement after `where`, or null.
  const Term* filter() const;
  const Term& body() const { return operands.back(); }
};

Term item_term(int item);
/// A name, or a number if the value is one.
Term value_term(const Value& value);
Term unknown_term(int unknown);
Term number_term(const Rational& number);
Term compound_term(Term::Kind kind, std::vector<Term> operands, int category = 0);
Term relation_term(Relation relation, std::vector<Term> operands, int category = 0);
Term comparison_term(Term left, Comparison comparison, Term right);

}  // namespace cluec
