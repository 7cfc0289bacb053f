#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/lowering/fraction.h"
#include "compiler/lowering/vocabulary.h"
#include "compiler/puzzle.h"

namespace cluec {

/// Turns terms into formulas. A bound variable may be an item in one round and a number in the next, so
/// this is also where types are checked: a term with no meaning throws TermError, after which the object
/// is spent.
class Lowering {
 public:
  Lowering(Puzzle& puzzle, Vocabulary& vocabulary)
      : puzzle_(puzzle), formulas_(puzzle.formulas), vocabulary_(vocabulary) {}

  NodeId statement(const Term& term);
  /// Leaves the quantity's text and term empty.
  Quantity quantity(const Term& term);

 private:
  class Operands;

  struct Binding {
    std::string_view name;
    Term member;
    bool is_used = false;
  };

  /// An unknown or a `category of item`: an index into a list of values.
  struct Listed {
    Domain& domain;
    NodeId index;
  };

  // statements.cpp
  std::vector<NodeId> statements(const Term& term);
  NodeId flag(const Term& term);
  [[noreturn]] void fail_as_fixed(const Term& literal);
  NodeId knowledge(const Term& term);
  std::vector<NodeId> instances(const Term& quantifier);
  NodeId instance(const Term& quantifier, Term member);
  /// The term itself, or what a bound variable stands for, kept in `storage`.
  const Term& ground(const Term& term, Term& storage);
  Term item_of_category(const Term& literal, int category);

  // rows.cpp
  NodeId relation(const Term& term);
  Fraction measure(const Term& term);
  NodeId same_row(const Term& a, const Term& b);
  ItemId row(const Term& term);

  // equality.cpp; these take ground terms.
  NodeId comparison(const Term& term);
  bool compares_rows(const Term& a, const Term& b, bool among_values);
  NodeId equality(const Term& a, const Term& b);
  NodeId equal_values(const Term& a, const Term& b);
  NodeId equal_numbers(Fraction a, Fraction b);
  NodeId equal_listed(const Listed& a, const Listed& b);
  NodeId takes_literal(const Term& subject, const Term& literal);
  NodeId takes_number(const Term& subject, const Term& number_term);
  NodeId takes_index(const Term& subject, int index);
  [[noreturn]] void fail_never_taken(const Term& subject, const Term& value);

  // values.cpp
  Fraction number(const Term& term);
  std::vector<Fraction> numbers(const Term& term);
  Fraction listed_number(const Term& term);
  Fraction literal_number(const Term& term);
  Fraction count(const std::vector<NodeId>& truths);
  Fraction quotient(const Term& term);
  Fraction remainder(const Term& term);
  NodeId positive(NodeId divisor, const Term& term);
  Domain& domain(const Term& listed_term);
  Listed listed(const Term& term);
  Value literal_value(const Term& term);
  std::string quoted(const Term& term) const;

  Puzzle& puzzle_;
  Formulas& formulas_;
  Vocabulary& vocabulary_;
  std::vector<Binding> bindings_;
  bool at_opening_ = false;
};

}  // namespace cluec
