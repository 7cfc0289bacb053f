#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "compiler/declarations.h"
#include "compiler/formula.h"
#include "compiler/term.h"
#include "grammar/text/source.h"

namespace cluec {

/// A value for each of Puzzle::variables.
using Solution = std::vector<int>;

/// Something that a solution gives a value, from 0 up to value_count.
struct Variable {
  enum class Origin : std::uint8_t {
    item,     // It holds the row of the item `index`, or Puzzle::left_out().
    unknown,  // It holds the place of the value of the unknown `index` in that unknown's list.
  };

  Origin origin = Origin::item;
  int index = 0;
  int value_count = 0;
  std::optional<int> fixed;  // Set for the items of the anchor, which name the rows.

  bool is_item() const { return origin == Origin::item; }
};

/// The structure of a category: each value below `value_count` is taken by exactly one of the variables.
/// If there are more variables than that, the rest take the value `value_count`, which is "left out".
struct OneEach {
  int category = 0;
  int value_count = 0;
  std::vector<VariableId> variables;

  bool is_permutation() const { return std::ssize(variables) == value_count; }
};

/// Something that is asked for or seen, and how its node's value reads.
struct Quantity {
  enum class Kind { truth, listed, number };

  std::string text;  // As written.
  Term term;
  NodeId node = 0;
  Kind kind = Kind::truth;
  SharedValues values;         // If listed, the node is an index into these.
  Int denominator = 1;         // If a number, it is the node divided by this.
  std::optional<Int> missing;  // If the value can be missing, what the node is then: more than otherwise.

  std::string describe(Int node_value) const;
};

/// One question. Its `text` is the whole of it, such as `could(P) if R`, and its `term` the part inside.
struct Ask : Quantity {
  /// For `least` and `greatest`, the node's own order is that of the values.
  enum class Mode : std::uint8_t { value, could, must, least, greatest };

  Ask(Quantity quantity = {}) : Quantity(std::move(quantity)) {}

  Mode mode = Mode::value;
  std::optional<Quantity> condition;  // Only the solutions in which this holds count.
  std::string wording;                // The text after `as`; may be empty.
  int line = 0;
};

/// A clue, an announcement, a `sees` line or an `expect`. A `sees` line with `every` gives one for each
/// agent.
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
  /// For `says whether`: truths, as they were just before, that all agents so far see from then on.
  std::vector<Quantity> revealed;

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
  std::vector<std::string> story;  // Paragraphs before the set-up.
  std::vector<std::string> setup;  // Paragraphs in place of the set-up that cluec would write.
  std::string language;            // A code such as "de"; empty if the file names none.

  std::vector<Category> categories;
  std::optional<int> default_order;
  std::vector<ValueSet> sets;
  std::vector<Unknown> unknowns;  // The members of families too.
  std::vector<Family> families;
  std::vector<Group> groups;
  std::vector<Definition> definitions;
  std::vector<CandidateTable> candidate_tables;
  std::vector<std::string> agents;

  // lay_out_grid and add_unknown fill these in.
  int row_count = 0;
  int anchor_category = 0;
  std::vector<Item> items;
  std::vector<Variable> variables;
  std::vector<OneEach> structure;  // One for each category but the anchor.

  Formulas formulas;
  std::vector<Statement> statements;
  std::vector<Turn> script;  // The statements in the order made, with `repeat` unrolled.
  std::vector<Ask> asks;
  std::vector<Statement> expectations;
  bool is_played = false;  // Its dialogue is lowered, so only the terms still speak of knowledge.

  int rows() const { return row_count; }
  /// What stands in place of the row of a pool's item that is in none.
  int left_out() const { return row_count; }
  int category_count() const { return static_cast<int>(categories.size()); }
  /// The category whose item i is in row i of every solution. It is never a pool.
  int anchor() const { return anchor_category; }

  int item_count() const { return static_cast<int>(items.size()); }
  ItemId item_id(int category, int index) const { return categories[category].first_item + index; }
  int category_of(ItemId item) const { return items[item].category; }
  int index_of(ItemId item) const { return items[item].index; }
  const Value& item(ItemId item) const { return categories[category_of(item)].items[index_of(item)]; }
  bool may_be_left_out(ItemId item) const { return categories[category_of(item)].size() > rows(); }

  int variable_count() const { return static_cast<int>(variables.size()); }
  VariableId variable_of_item(ItemId item) const { return items[item].variable; }
  VariableId variable_of_unknown(int unknown) const { return unknowns[unknown].variable; }
  int value_count(VariableId variable) const { return variables[variable].value_count; }
  bool is_anchored(VariableId variable) const { return variables[variable].fixed.has_value(); }

  /// The item of a category that a solution puts in a row.
  ItemId item_in_row(const Solution& solution, int category, int row) const;

  /// Whether its formula or its words are about knowledge.
  bool needs_playing(const Statement& statement) const;
  /// The first statement that mentions knowledge, or else the number of statements.
  int opening_statement() const;
  /// Whether any statement, question or expectation is about knowledge.
  bool is_dialogue() const;
};

/// A puzzle whose formulas are free of knowledge, as everything that searches for solutions needs.
/// play_dialogue makes one of any puzzle.
struct PlayedPuzzle : Puzzle {
  PlayedPuzzle() = default;
  /// For a puzzle that is known to be no dialogue. Throws std::logic_error if it is one.
  explicit PlayedPuzzle(Puzzle puzzle);
};

/// Numbers the items and gives each its variable. Call it once, when the categories and their default order
/// are in the puzzle, and before any unknown is.
void lay_out_grid(Puzzle& puzzle);
/// Gives it a variable, and returns its index.
int add_unknown(Puzzle& puzzle, Unknown unknown);

NodeId variable_node(Puzzle& puzzle, VariableId variable);
/// The item's row, or Puzzle::left_out().
NodeId row_node(Puzzle& puzzle, ItemId item);
/// That the item is in some row.
NodeId used_node(Puzzle& puzzle, ItemId item);
/// The index of the item of `category` in a row, or in an item's row. It means nothing if there is no row.
NodeId place_of_row(Puzzle& puzzle, NodeId row, int category);
NodeId place_node(Puzzle& puzzle, ItemId item, int category);
/// That both items are in one row.
NodeId same_row_node(Puzzle& puzzle, ItemId a, ItemId b);

/// The members of a collection: a group, a set, a category or a range.
int member_count(const Puzzle& puzzle, const Term& collection);
Term member_at(const Puzzle& puzzle, const Term& collection, int index);
/// Where a family's member stands in each of the family's indexes.
std::vector<int> member_indexes(const Puzzle& puzzle, const Family& family, int member);

/// Appends a statement that is made once.
void append_statement(Puzzle& puzzle, Statement statement);
/// The puzzle without the given statements, in any repetition. Later statements move down.
Puzzle without_statements(Puzzle puzzle, std::span<const int> statements);
/// The formulas that a solution must satisfy: the candidate tables, then the statements.
std::vector<NodeId> constraints_of(const Puzzle& puzzle);

}  // namespace cluec
