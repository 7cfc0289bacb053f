#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/report/prose/mention.h"

namespace cluec::prose {

/// A clue describes a row in full. An explanation, which names it again and again, is brief.
enum class Length { full, brief };

/// What a reader must be told, in the set-up, about the clauses written so far.
struct Conventions {
  bool shared_rows = false;  // Two mentions in a clue may be one row.
  bool neither = false;      // "Neither … nor" sets its two rows apart.
  bool distances = false;
  bool offsets = false;
  bool remainders = false;
  bool minutes = false;
  bool opening = false;
  bool claims = false;
  bool listed_order = false;  // The members of a set are compared.
  std::set<int> orders;       // The categories on whose order a clause counts.
  std::set<int> places;       // The same for places in that order, as numbers.
  std::set<int> definitions;  // Those that a clause names.
};

/// Puts a puzzle's terms into words, in its language. Each group of functions has its own source file.
class Writer {
 public:
  using Terms = std::span<const Term>;

  explicit Writer(const Puzzle& puzzle, Length length = Length::full);
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  const Puzzle& puzzle() const { return puzzle_; }
  const words::Phrasebook& book() const { return speech_.book(); }
  const Speech& speech() const { return speech_; }
  const GridWords& grid() const { return grid_; }
  const Conventions& conventions() const { return conventions_; }

  /// A main clause, with no capital and no stop.
  Clause clause(const Term& term, bool negated = false);
  /// The same for a whole statement, which picks among the variants of each phrase.
  Clause statement(const Term& term);
  Text value(const Term& term);
  /// Something to know or to be told: "the value of x", "whether x is 3".
  Text topic(const Term& term);
  /// Whether it is an unknown that stands for someone, as "the thief" does.
  bool is_person(const Term& term);
  Mention mention(const Term& term);
  Text unknown(int index);
  Text agent(int index) const { return speech_.name(puzzle_.agents[index]); }
  const Text& noun(int category) const { return grid_[category].noun; }
  const Text& row_noun() const { return grid_.row_noun(); }

  // Facts, for explanations.
  Text label(ItemId item) const;
  /// The shortest clear reference to an item: "the tea drinker", "the birds", "house 3".
  Text name(ItemId item);
  /// That the subject's row has one of the others, or none: "Greta does not pay $55 or $60".
  Clause row_clause(ItemId subject, std::span<const ItemId> others, bool holds);
  /// That an unknown has one of the values, or none.
  Clause value_clause(int unknown, std::span<const int> values, bool holds);
  /// That a pool's item is in some row, or is left out.
  Clause used_clause(ItemId item, bool holds);

  // Variables, for the set-up.
  /// Keeps a variable in force while it lives. A definition's parameter has no collection.
  class Binding {
   public:
    Binding(Writer& writer, const std::string& name, const Term* collection, bool is_row = false);
    Binding(const Binding&) = delete;
    Binding& operator=(const Binding&) = delete;
    ~Binding() { writer_.variables_.pop_back(); }

   private:
    Writer& writer_;
  };

  /// A value's name in a list: "red", "the butler".
  Text listed_name(const std::string& name) const;
  /// What one member of a collection is: "guest", "whole number". It has the tag `person` if it is one.
  Text member_noun(const Term& collection, bool is_row = false);
  /// "guest p", "whole number n from 1 to 5".
  Text domain(const std::string& variable, const Term& collection, bool is_row = false, bool many = false);
  /// A clause that also keeps its predicate, if the subject is the innermost variable.
  Clause about(const Text& subject, Predicate predicate, Clause::Shape shape = Clause::Shape::closed) const;
  /// "is either a or b", from predicates that share their verb. The kinds are either, neither and or.
  Predicate alternatives(std::span<const Predicate> options, std::string_view kind) const;
  /// The writer's phrases for an unknown, a family's member or a definition; none for any other term.
  Phrases phrases_of(const Term& term) const;
  /// What the phrases say for "this has that value", if they say anything.
  std::optional<Clause> value_fact(const Term& term, Terms values, bool negated);

 private:
  using Mentions = std::span<const Mention>;

  struct Variable {
    std::string name;
    const Term* collection = nullptr;
    bool is_row = false;  // It ranges over a category, but is only ever used for its row.
    Text text;            // Its letter, or a pronoun.
  };

  /// A phrase's owner, and what it is said of.
  struct Phrased {
    std::string_view name;
    Phrases phrases;
    std::vector<Term> arguments;
    bool is_count = false;
  };

  Text say(std::string_view key, Slots slots = {}) const { return speech_.say(key, slots); }

  // logic.cpp
  Clause affirmation(const Term& term);
  Clause denial(const Term& term);
  Clause alone(const Term& term);
  Clause conjunction(Terms operands, bool is_alone);
  Clause choice(Terms operands, bool is_exclusive);
  Clause conditional(const Term& term);
  Clause counted_statements(Terms statements, std::string_view bound, int number);
  Text statement_list(Terms statements);

  // subjects.cpp
  std::vector<Mention> subjects_of(Terms statements);
  std::optional<Clause> of_several(Terms statements, std::string_view bound, int number);
  Text none_of(std::span<const Text> names) const;

  // quantifiers.cpp
  const Variable* variable_of(const Term& term) const;
  bool stands_for_row(const Term& binder, const Term& term) const;
  Clause quantified(const Term& quantifier, std::string_view bound, int number);
  std::optional<Clause> quantified_subject(const Term& quantifier, std::string_view bound, int number);
  std::optional<Clause> quantified_object(const Term& quantifier, std::string_view bound, int number);
  std::optional<Text> pair_domain(const Term& quantifier, std::string_view bound, int number);
  std::optional<Predicate> predicate_of(const Term& statement, bool negated = false);
  Text relative(const Text& head, const Text& noun, const Predicate& predicate, bool is_bare = false) const;
  Text domains(const Term& quantifier, std::string_view bound, int number, const Term* filter);
  Text over_domains(const Term& quantifier, std::string_view key);
  Text count_value(const Term& quantifier);

  // knowledge.cpp
  Text agent_of(const Term& term);
  Clause knowledge(const Term& term, bool negated);
  std::optional<Clause> then_and_now(Terms operands);
  Clause announcement(const Term& term);
  Clause claim(const Term& term, bool negated);
  bool is_speaker(const Term& term) const;

  // relations.cpp. `relation` returns nothing where it has no negative form.
  std::optional<Clause> relation(const Term& term, bool negated);
  std::optional<Term> with_groups_listed(const Term& relation) const;
  bool is_row(const Term& term) const;
  bool compares_values(const Term& relation) const;
  Clause value_relation(const Term& term);
  Clause row_relation(Relation relation, std::vector<Mention> rows);
  Clause row_alternatives(const Mention& subject, Mentions options, std::string_view kind);
  Predicate shared_predicate(Mentions options, std::string_view kind, bool is_described = false) const;
  Clause neither(const Mention& subject, Mentions options);
  Clause all_different(std::vector<Mention> rows);
  Clause same_row(const Mention& a, const Mention& b, bool negated);

  // order.cpp
  Clause order(Relation relation, std::vector<Mention> rows, int category, bool negated);
  std::optional<Clause> comparative(const Mention& a, const Mention& b, int category, bool is_more,
                                    std::string_view amount, bool negated);
  std::optional<Clause> phrased_comparative(const Term& a, const Term& b, bool is_more,
                                            const std::string& amount);
  std::optional<Clause> compared(std::span<const Text> both, std::string pattern, std::string_view amount,
                                 bool negated);
  Clause steps_apart(const Mention& a, const Mention& b, int steps, int category);
  Clause steps_after(const Mention& later, const Mention& earlier, int steps, int category);
  Clause in_order_of(int category, Clause clause);

  // comparisons.cpp
  Clause comparison(const Term& left, Comparison comparison, const Term& right);
  std::optional<Clause> equality(const Term& left, const Term& right, bool negated);
  std::optional<Clause> against_integer(const Term& left, Comparison comparison, int number);
  std::optional<Clause> difference(const Term& left, const Term& right);
  std::optional<Clause> gap(const Term& left, const Term& base, const Rational& amount);
  std::string with_unit(const Term& term, const Rational& number);
  std::string_view scale_of(const Term& left, const Term& right);
  Text counterpart(const Term& left, const Term& right);

  // references.cpp
  Mention mention_of(Text label, int category, bool is_item) const;
  Text member_name(const Term& term, bool as_row);
  Text holder(const Mention& row) const;
  std::vector<Text> holders(Mentions rows, bool is_described = false) const;
  Text possessive(const Mention& row, const Text& noun) const;
  Text collection(const Term& term) const;
  const ValueSet* set_of(const Term& term) const;

  // phrased.cpp
  std::optional<Phrased> phrased(const Term& term);
  std::vector<Text> argument_texts(const Phrased& phrased);
  Text phrased_value(const Phrased& phrased);
  bool is_flag(const Term& term) const;
  Clause flag(const Term& term, bool negated);
  std::optional<Clause> flag_with_object(const Term& term, const Term& binder, const Text& object);
  std::optional<Clause> pattern_clause(std::string_view pattern, std::span<const Text> values, bool negated,
                                       bool is_denial = false);

  // values.cpp
  std::vector<Text> values(Terms terms);
  Text arithmetic(const Term& term);
  std::string formula(const Term& term, int context);
  Text grouped(const Term& term);
  Text place_value(const Term& term);

  // facts.cpp
  Mention mention_of_any(std::span<const ItemId> items) const;
  Text thing(ItemId item);
  std::optional<Predicate> row_predicate(ItemId subject, std::span<const ItemId> others, bool holds);

  const Puzzle& puzzle_;
  Length length_;
  Speech speech_;
  GridWords grid_;
  Conventions conventions_;
  std::vector<Variable> variables_;     // Those around the term in hand, the innermost last.
  std::size_t variant_ = 0;             // Picks among the variants of a phrase.
  const Term* claimant_ = nullptr;      // Who is "I": the speaker of a claim…
  const Term* announcement_ = nullptr;  // …or the agent of a `says`.
  const Term* whole_ = nullptr;         // The statement that has its sentence or quotation to itself.
  bool in_past_ = false;
  bool stresses_now_ = false;
  std::map<std::string_view, const ValueSet*> sets_by_member_;
  std::set<std::string_view> titled_names_;  // The values in lists of people, where "butler" is "the butler".
  std::map<std::string_view, int> name_counts_;  // Of items; filled when first needed.
};

}  // namespace cluec::prose
