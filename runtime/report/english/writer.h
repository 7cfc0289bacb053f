#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/report/english/vocabulary.h"

namespace cluec::english {

/// A statement in English, and how easily it runs into the words around it.
struct Clause {
  enum class Shape {
    closed,    // Safe anywhere.
    open,      // Safe at the end of a longer clause: "Ann knows that x is 3".
    junction,  // Safe between "if" and "then", and between semicolons: "x is 3, and y is 4".
    loose,     // Safe only alone.
  };

  std::string text;
  Shape shape = Shape::closed;

  /// The text, in brackets if it is looser than `allowed`.
  std::string within(Shape allowed) const;
};

/// Clauses with semicolons between them.
std::string statement_list(std::span<const Clause> clauses);

/// A row of the grid, as a term refers to it.
struct Mention {
  std::string label;                     // The item or variable.
  const CategoryWords* words = nullptr;  // Null if the label stands as it is.
  bool is_variable = false;

  Style style() const { return words ? words->style : Style::name; }
  bool is_place() const { return style() >= Style::site; }
  std::string noun() const;
  std::string holder() const;
  std::string predicate(bool negated = false) const;
  /// "Ann's price", "the price of the guest who drinks tea".
  std::string possessive(std::string_view attribute) const;
};

/// Whether they are items of one category, which never share a row.
bool are_exclusive(std::span<const Mention> rows);

/// What a reader must be told, in the set-up, about the clauses written so far.
struct Conventions {
  bool shared_rows = false;  // Two mentions in a clue may be one row.
  bool distances = false;
  bool offsets = false;
  bool remainders = false;
  bool minutes = false;
  bool opening = false;
  std::vector<bool> orders;  // For each category, whether a clause counts on its order.
  std::vector<bool> places;  // The same for places in that order, as numbers.
};

/// Puts a puzzle's terms into English. Each group of private functions has its own source file.
class Writer {
 public:
  explicit Writer(const Puzzle& puzzle);

  Clause clause(const Term& term, bool negated = false);
  std::string value(const Term& term);
  /// Something to know or to be told: "the value of x", "whether x is 3".
  std::string fact(const Term& term);
  Mention mention(const Term& term);
  std::string unknown(int index) const;

  const Puzzle& puzzle() const { return puzzle_; }
  const Vocabulary& vocabulary() const { return vocabulary_; }
  const Conventions& conventions() const { return conventions_; }

 private:
  using Terms = std::span<const Term>;
  using Mentions = std::span<const Mention>;

  // Logic and knowledge.
  Clause affirmation(const Term& term);
  Clause conjunction(Terms operands);
  Clause disjunction(Terms operands);
  Clause exclusive_or(Terms operands);
  Clause conditional(const Term& term);
  std::vector<Clause> clauses(Terms statements);
  std::string domain(const Term& quantifier, bool many);
  Clause body(const Term& quantifier);
  Clause quantified(const Term& quantifier, std::string_view how_many, bool many);
  Clause knowledge(const Term& term, bool negated);
  Clause speech(const Term& term);

  // Relations. `relation` returns nothing where it has no negative form.
  std::optional<Clause> relation(const Term& term, bool negated);
  std::optional<Term> with_groups_listed(const Term& relation) const;
  bool compares_values(const Term& relation) const;
  Clause value_relation(const Term& term);
  Clause row_relation(const Term& term, Mentions rows);
  Clause same_row(const Mention& a, const Mention& b, bool negated) const;
  std::string group(int index) const;

  // Order.
  Clause order(Relation relation, Mentions rows, int category, bool negated);
  Clause steps_apart(const Mention& a, const Mention& b, int steps, int category);
  Clause steps_after(const Mention& later, const Mention& earlier, int steps, int category);
  std::string by(int category);

  // Comparisons.
  Clause comparison(const Term& left, Comparison comparison, const Term& right);
  std::optional<Clause> against_integer(const Term& left, Comparison comparison, int number);
  std::optional<Clause> difference(const Term& left, const Term& right);
  Clause gap(const Term& left, const Term& base, const Rational& amount);
  std::string counterpart(const Term& left, const Term& right);

  // Values.
  std::vector<std::string> values(Terms terms);
  std::string arithmetic(const Term& term);
  std::string formula(const Term& term, int context);
  std::string grouped(const Term& term);
  std::string place_value(const Term& term);
  const Term* range_of(const Term& variable) const;

  const Puzzle& puzzle_;
  Vocabulary vocabulary_;
  Conventions conventions_;
  std::vector<const Term*> quantifiers_;  // Those around the term in hand.
  std::optional<int> speaker_;
  bool in_past_ = false;
};

}  // namespace cluec::english
