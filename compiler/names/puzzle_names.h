#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "compiler/names/key_index.h"
#include "compiler/puzzle.h"

namespace cluec {

/// Everything that one name stands for among the items, the sets' members and the unknowns' values.
struct Meanings {
  const Value* first = nullptr;  // Its first declaration.
  std::vector<ItemId> items;
  std::optional<int> set;
  std::optional<int> owner;         // The first unknown or family that can take it.
  const Value* numbered = nullptr;  // A declaration that gives it a number.
  bool numbers_differ = false;

  bool is_value() const { return set || owner; }
};

/// Finds a puzzle's items, values and agents by name or number. The index is built when first needed. From
/// then on the categories and sets must not change, though unknowns, families and agents may be added.
class PuzzleNames {
 public:
  explicit PuzzleNames(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// Null if no item or value has this name_key. Numerals have no entry under their names.
  const Meanings* find(const std::string& key);
  /// "an item of `colour`", "a member of `level`" or "a value of `hat`".
  std::string describe(const Meanings& meanings) const;

  /// The items that a name or a number may stand for.
  std::span<const ItemId> items_for(const Term& literal);
  /// The one item that an item, name or number stands for. Throws TermError, at `place`.
  ItemId item_for(const Term& literal, Span place);
  /// The item of a category that has the value's name or, for a numeral, its number.
  std::optional<ItemId> item_in(int category, const Value& value);

  /// The name and number of an item, a name or a number. Of an unknown, it is the name alone.
  Value value_of(const Term& term);
  /// The set that has a member of this name.
  std::optional<int> set_of(const Value& value);
  std::optional<int> agent_named(const std::string& name);

 private:
  struct Owner {
    std::string name;
    bool is_family = false;
  };

  void index_grid_and_sets();
  void index_by_sign(int category);
  void index_values(const ValueList& values, const std::string& owner, bool is_family);
  Meanings& entry(const std::string& key);
  Meanings& add_name(const Value& value);
  std::span<const ItemId> items_with(const std::string& key);
  [[noreturn]] void fail_without_item(const Term& literal, Span place);

  const Puzzle& puzzle_;
  KeyIndex keys_;  // Of names, and of the numbers of items.
  std::vector<Meanings> meanings_;
  std::vector<Owner> owners_;
  KeyIndex agents_;

  // How far the index has come.
  bool has_grid_and_sets_ = false;
  std::size_t indexed_unknowns_ = 0;
  std::size_t indexed_families_ = 0;
  std::unordered_set<const ValueList*> indexed_lists_;
};

/// The members of a group, set, category or range, as a list of values.
SharedValues values_of_collection(const Puzzle& puzzle, PuzzleNames& names, const Term& collection);

}  // namespace cluec
