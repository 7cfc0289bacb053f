#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/formula.h"
#include "compiler/term.h"
#include "compiler/value_list.h"

// What the declarations of a puzzle become.
namespace cluec {

/// An index into Puzzle::items.
using ItemId = int;
/// An index into Puzzle::variables, and into a Solution.
using VariableId = int;

/// One of the texts on a `phrase` line.
struct Phrase {
  std::string form;  // The word in front of it; may be empty.
  std::string text;  // Such as "the {} owner".
};

/// The text of the first phrase of that form, or nothing.
inline std::string_view phrase_text(std::span<const Phrase> phrases, std::string_view form = {}) {
  for (const Phrase& phrase : phrases) {
    if (phrase.form == form) return phrase.text;
  }
  return {};
}

struct Category {
  enum class Layout { plain, positions, circle, pool };

  std::string name;
  std::vector<Value> items;  // In the category's order, so an item's index is its place.
  Layout layout = Layout::plain;
  bool ordered = true;  // False when inferred numbers are not listed in ascending order.
  std::vector<Phrase> phrases;
  ItemId first_item = 0;

  int size() const { return static_cast<int>(items.size()); }
  bool is_pool() const { return layout == Layout::pool; }
  bool is_default_order() const { return layout == Layout::positions || layout == Layout::circle; }
};

struct Item {
  int category = 0;
  int index = 0;
  VariableId variable = 0;
};

/// A `set` or a `cycle`.
struct ValueSet {
  std::string name;
  SharedValues values;
  bool is_cycle = false;
  std::vector<Phrase> phrases;
};

struct Unknown {
  std::string name;     // For a member of a family, such as "speaks(Ben, German)".
  SharedValues values;  // A flag has "false", then "true".
  bool is_flag = false;
  std::optional<int> family;
  std::optional<Term> drawn_from;  // The collection after `in`. A member leaves this to its family.
  std::vector<Phrase> phrases;
  VariableId variable = 0;
};

/// An unknown, a flag or a given value for each combination of its indexes. The members are numbered from 0,
/// with the last index running fastest.
struct Family {
  std::string name;
  /// Collections. Unknowns over a pool belong to the rows, so the anchor stands here in the pool's place.
  std::vector<Term> indexes;
  SharedValues values;
  bool is_flag = false;
  std::optional<Term> drawn_from;  // The collection after `in`.
  int size = 0;
  int first_unknown = 0;   // Member i is the unknown first_unknown + i, unless the family is given.
  std::vector<int> given;  // For a `given` family, the place of each member's value in `values`.
  std::vector<Phrase> phrases;

  bool is_given() const { return !given.empty(); }
  /// Whether it is a column of the grid. Member i is then in the row of item i of indexes[0].category.
  bool is_column() const { return indexes.size() == 1 && indexes[0].kind == Term::Kind::category; }
};

struct Group {
  std::string name;
  std::vector<Term> members;  // Items, names, numbers and unknowns.
};

struct Definition {
  std::string name;
  std::vector<std::string> parameters;  // Bound variables of the body.
  Term body;
  int line = 0;
  std::vector<Phrase> phrases;
};

/// A `candidates` declaration.
struct CandidateTable {
  std::vector<int> unknowns;
  NodeId formula = 0;  // Holds when the unknowns take one of the rows.
};

}  // namespace cluec
