#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/formula.h"
#include "compiler/term.h"
#include "compiler/value_list.h"
#include "grammar/text/source.h"

namespace cluec {

/// Item i of category c is c * rows + i. It is also the number of the variable that holds the item's row.
using ItemId = int;

/// A value for each variable: the row of every item, then the index of every unknown's value.
using Solution = std::vector<int>;

struct Category {
  enum class Layout { plain, positions, circle };

  std::string name;
  std::vector<Value> items;  // In the category's order, so an item's index is its place.
  Layout layout = Layout::plain;
  bool ordered = true;  // False when inferred numbers are not listed in ascending order.
  std::string phrase;   // Such as "the {} owner"; may be empty.
};

struct Unknown {
  std::string name;
  std::shared_ptr<const ValueList> values;  // A flag has "false", then "true".
  bool is_flag = false;
};

struct Group {
  std::string name;
  std::vector<Term> members;
};

/// A `candidates` declaration.
struct CandidateTable {
  std::vector<int> unknowns;
  NodeId formula = 0;  // Holds when the unknowns take one of the rows.
};

/// Something that is asked for or seen, and how its node's value reads.
struct Quantity {
  enum class Kind { truth, listed, number };

  std::string text;  // As written.
  Term term;
  NodeId node = 0;
  Kind kind = Kind::truth;
  std::shared_ptr<const ValueList> values;  // If listed, the node is an index into these.
  Int denominator = 1;                      // If a number, it is the node divided by this.

  std::string describe(Int node_value) const;
};

/// A clue, an announcement, a `sees` line or an `expect`.
struct Statement {
  int line = 0;                      // Its first line. Assumptions count on from the end of the file.
  Span span;                         // In Puzzle::source; empty if it did not come from there.
  std::string label;                 // The number in front, without its punctuation; may be empty.
  std::string wording;               // The text after `as`; may be empty.
  std::string text;                  // As written, on one line, without label, wording or comments.
  bool assumed = false;              // Appended with --assume.
  std::shared_ptr<const Term> term;  // Null for `sees`.
  NodeId formula = 0;                // Always true for `sees`.

  std::optional<int> observer;  // Set only for `sees`: the agent who sees `observed`.
  std::vector<Quantity> observed;

  /// Whether it has `says` or a form of `know`, even one that cannot affect its truth.
  bool mentions_knowledge() const;
};

/// One making of a statement.
struct Turn {
  int statement = 0;
  int repetition = 0;  // From 1 inside `repeat`, otherwise 0.
};

/// What every command works on.
struct Puzzle {
  SourcePtr source;  // Null for a puzzle that was built in memory.
  std::string title;
  std::vector<Category> categories;
  std::optional<int> default_order;
  std::vector<Unknown> unknowns;
  std::vector<Group> groups;
  std::vector<CandidateTable> candidate_tables;
  std::vector<std::string> agents;

  Formulas formulas;
  std::vector<Statement> statements;
  std::vector<Turn> script;  // The statements in the order made, with `repeat` unrolled.
  std::vector<Quantity> asks;
  std::vector<Statement> expectations;
  bool is_played = false;  // Its dialogue is lowered, so only the terms still speak of knowledge.

  int rows() const { return categories.empty() ? 0 : static_cast<int>(categories[0].items.size()); }
  int category_count() const { return static_cast<int>(categories.size()); }
  int item_count() const { return rows() * category_count(); }
  /// The category whose item i is in row i of every solution.
  int anchor() const { return default_order.value_or(0); }

  ItemId item_id(int category, int index) const { return category * rows() + index; }
  int category_of(ItemId item) const { return item / rows(); }
  int index_of(ItemId item) const { return item % rows(); }
  const Value& item(ItemId item) const { return categories[category_of(item)].items[index_of(item)]; }

  int variable_count() const { return item_count() + static_cast<int>(unknowns.size()); }
  int variable_of_unknown(int unknown) const { return item_count() + unknown; }
  int value_count(int variable) const;
  bool is_anchored(int variable) const {
    return variable < item_count() && category_of(variable) == anchor();
  }

  /// The item of a category that a solution puts in a row.
  ItemId item_in_row(const Solution& solution, int category, int row) const;

  /// Whether its formula or its words are about knowledge.
  bool needs_playing(const Statement& statement) const;
  /// The first statement that mentions knowledge, or else the number of statements.
  int opening_statement() const;
  /// Whether any statement, question or expectation is about knowledge.
  bool is_dialogue() const;
};

/// The value of a variable: an item's row, or the index of an unknown's value.
NodeId variable_node(Puzzle& puzzle, int variable);
/// The index of the item of `category` in `item`'s row.
NodeId place_node(Puzzle& puzzle, ItemId item, int category);
NodeId same_row_node(Puzzle& puzzle, ItemId a, ItemId b);

/// Visits the members of what a quantifier ranges over: a group, a category or a range.
void for_each_member(const Puzzle& puzzle, const Term& over, const std::function<void(const Term&)>& visit);

/// Appends a statement that is made once.
void append_statement(Puzzle& puzzle, Statement statement);
/// The puzzle without the given statements, in any repetition. Later statements move down.
Puzzle without_statements(Puzzle puzzle, std::span<const int> statements);
/// The formulas that a solution must satisfy: the candidate tables, then the statements.
std::vector<NodeId> constraints_of(const Puzzle& puzzle);

}  // namespace cluec
