#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/expand/value_types.h"
#include "compiler/instances.h"
#include "compiler/names/timeline.h"
#include "compiler/relations.h"
#include "compiler/term_error.h"

namespace cluec {

/// The one pass from terms to formulas. It writes out quantifiers and definitions, works out the type of each
/// part, and hands the typed parts to Lowering. A term with no meaning throws TermError.
///
/// Types cannot be checked any earlier, since a variable may be an item in one round and a number in the
/// next. Each part is lowered as soon as it is typed, since its formula shows whether a filter or an index
/// depends on the solution.
class Expander {
 public:
  /// Without a timeline, every agent counts as introduced before the opening.
  Expander(Puzzle& puzzle, PuzzleNames& names, const Timeline* timeline = nullptr)
      : puzzle_(puzzle), formulas_(puzzle.formulas), names_(names), timeline_(timeline) {}

  NodeId statement(const Term& term) { return statement(term, Setting{}); }
  // These fill in all that follows from the term.
  void lower(Statement& statement);
  void lower(Quantity& quantity);
  void lower(Ask& ask);

  /// See instances.h. With `must_be_fixed`, a filter that depends on the solution is a mistake.
  std::vector<Instance> instances(const Term& quantifier, bool must_be_fixed);
  /// Where a name or a number with several meanings can only be one item, makes it that item.
  void settle_items(Term& term);

 private:
  class RelationParts;
  struct Setting;

  /// A variable of a quantifier, or a parameter of a definition.
  struct Binding {
    std::string_view name;
    const Term* value = nullptr;
    const Setting* argument_setting = nullptr;  // For a parameter: where its argument is written.
    Binding* outer = nullptr;
    bool is_used = false;
  };

  /// What a term's surroundings add to its meaning.
  struct Setting {
    Binding* bindings = nullptr;
    bool at_opening = false;    // Inside a past form of `know`.
    bool is_guard = false;      // Inside a filter, or the condition of an `if`.
    bool is_ruled_out = false;  // A guard is false in this round, so an index may be outside its list.
  };

  /// Gets the setting of a round, and its filter if that depends on the solution.
  using RoundVisitor = std::function<void(const Setting&, Presence)>;

  // expander.cpp
  Operand expand(const Term& term, const Setting& setting);
  Operand variable(const Term& term, const Setting& setting);
  Operand definition(const Term& use, const Setting& setting);
  Operand unknown(const Term& term);
  static Binding& binding_of(std::string_view name, const Setting& setting);
  /// The operands, with the members of groups and sets in their place.
  std::vector<Operand> expand_all(std::span<const Term> terms, const Setting& setting);
  void describe(const Operand& operand, Quantity& quantity);
  std::string quoted(const Term& term) const;

  // conversions.cpp. Each throws if the operand is of another type.
  NodeId as_truth(const Operand& operand);
  Number as_number(const Operand& operand);
  Row as_row(const Operand& operand);
  Listed as_member_of(Domain& list, const Operand& operand);
  /// The set that orders the operand, if it has no number.
  std::optional<int> set_of(const Operand& operand);
  void require_value(const Operand& operand) const;
  [[noreturn]] void fail_without_number(const Operand& operand);
  [[noreturn]] void fail_as_fixed(const Operand& literal);

  // logic.cpp
  NodeId statement(const Term& term, const Setting& setting) { return as_truth(expand(term, setting)); }
  NodeId logic(const Term& term, const Setting& setting);
  NodeId junction(const Term& term, Setting setting);
  NodeId implication(const Term& term, const Setting& setting);
  NodeId claim(const Term& term, const Setting& setting);
  NodeId guard(const Term& term, Setting setting);

  // quantifiers.cpp
  void for_each_round(const Term& quantifier, const Setting& setting, const RoundVisitor& visit);
  void bind_from(std::size_t binder, const Term& quantifier, const Setting& setting,
                 const RoundVisitor& visit);
  std::vector<NodeId> truths_in_rounds(const Term& quantifier, const Setting& setting);
  std::vector<Number> numbers_in_rounds(const Term& quantifier, const Setting& setting);
  NodeId all_different_in_rounds(const Term& quantifier, const Setting& setting);
  [[noreturn]] void fail_as_unfixed(const Term& quantifier) const;

  // knowledge.cpp
  NodeId knowledge(const Term& term, Setting setting);
  int agent(const Term& term, const Setting& setting);
  void require_introduced(int agent, Span span, bool at_opening) const;

  // relations.cpp
  NodeId relation(const Term& term, const Setting& setting);
  Number measure(const Term& term, const Setting& setting);
  NodeId comparison(const Term& term, const Setting& setting);
  NodeId in_order(const Operand& a, const Operand& b, bool or_equal);
  Number place_in_set(int set, const Operand& operand);

  // rows_or_values.cpp
  enum class Among : std::uint8_t { rows, values };
  Among among(std::span<const Operand> operands) const;
  bool are_all_rows(std::span<const Operand> operands);
  bool compares_rows(const Operand& a, const Operand& b, Among among);
  bool literals_are_rows(const Term& a, const Term& b, Among among);
  bool is_row_beside(const Operand& unknown, const Operand& other);
  bool is_numeric(const Operand& operand);
  void settle_operands(Term& relation);
  void prefer_item_beside(const Term& other, Term& literal);

  // equality.cpp
  NodeId same(const Operand& a, const Operand& b, Among among);
  NodeId equality(const Operand& a, const Operand& b);
  NodeId equal_values(const Operand& a, const Operand& b);
  NodeId takes_literal(const Operand& subject, const Operand& literal);

  // arithmetic.cpp
  Operand sum(const Term& term, const Setting& setting);
  Number arithmetic(const Term& term, const Setting& setting);
  Number combined(std::span<const Number> numbers, Fraction (*combine)(Formulas&, std::span<const Fraction>));
  Number count(std::span<const NodeId> truths);
  Number quotient(const Term& term, std::span<const Number> operands);
  Number remainder(const Term& term, std::span<const Number> operands);
  NodeId positive(NodeId divisor, const Term& term);

  // members.cpp
  Operand cell(const Term& term, const Setting& setting);
  Operand member(const Term& term, const Setting& setting);
  Listed index_in(const Term& collection, const Operand& operand);

  Puzzle& puzzle_;
  Formulas& formulas_;
  PuzzleNames& names_;
  const Timeline* timeline_;
  Lowering lowering_{puzzle_};
  ValueTypes types_{puzzle_, names_};

  std::list<Term> made_;  // Terms that operands point to, and that are not written in the statement.
  std::vector<Quantity> revealed_;  // By `says whether`, in the statement in hand.
  std::int64_t options_ = 0;        // The members that unknown indexes may pick, which count as terms.
};

/// An index is outside its list in every solution.
class OutsideList : public TermError {
 public:
  using TermError::TermError;
};

}  // namespace cluec
