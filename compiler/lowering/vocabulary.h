#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/lowering/domain.h"
#include "compiler/puzzle.h"

namespace cluec {

/// Everything that one name stands for among the items and the unknowns' values.
struct Meanings {
  const Value* first = nullptr;  // Its first declaration.
  std::vector<ItemId> items;
  std::optional<int> unknown;       // The first unknown that can take it.
  const Value* numbered = nullptr;  // A declaration that gives it a number.
  bool numbers_differ = false;
};

/// Finds a puzzle's items and values by name or number. Each index is built when first needed, so the
/// categories and unknowns must not change meanwhile.
class Vocabulary {
 public:
  explicit Vocabulary(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// Null if no item or value has this name_key. Numerals have no entry under their names.
  const Meanings* find(const std::string& key);
  /// The items that a name or a number may stand for.
  std::span<const ItemId> items_for(const Term& literal);
  /// The one item that an item, name or number stands for. Throws TermError.
  ItemId item_for(const Term& literal);
  /// The item of a category that has the value's name or, for a numeral, its number.
  std::optional<ItemId> item_in(int category, const Value& value);

  Domain& domain_of_unknown(int unknown);
  Domain& domain_of_category(int category);

 private:
  void build_index();
  void index_by_sign(int category);
  Meanings& entry(const std::string& key);
  Meanings& add_name(const Value& value);
  std::span<const ItemId> items_with(const std::string& key);
  [[noreturn]] void fail_without_item(const Term& literal);

  const Puzzle& puzzle_;
  bool is_indexed_ = false;
  KeyIndex keys_;  // Of names, and of the numbers of items.
  std::vector<Meanings> meanings_;
  std::unordered_map<const ValueList*, Domain> unknown_domains_;
  std::unordered_map<int, Domain> category_domains_;
};

}  // namespace cluec
