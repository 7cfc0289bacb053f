#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"

namespace cluec {

/// Writes source text, with quotes, category prefixes and `by` only where they are needed. It remembers how
/// each item is spelt, so keep one to write many terms of a puzzle.
class SourceWriter {
 public:
  explicit SourceWriter(const Puzzle& puzzle) : puzzle_(puzzle) {}

  const Puzzle& puzzle() const { return puzzle_; }

  /// Text that reads back as the term.
  std::string term(const Term& term);
  /// An `.lp` file that reads back as the puzzle.
  std::string whole();

  /// The item's name, in quotes if it needs them.
  const std::string& item_name(ItemId item);
  /// The same, with its category in front if it needs that.
  const std::string& item(ItemId item);

 private:
  struct Spelling {
    std::string name, mention;
  };

  Spelling& spelling_of(ItemId item);

  const Puzzle& puzzle_;
  std::vector<Spelling> spellings_;
};

inline std::string term_source(const Puzzle& puzzle, const Term& term) {
  return SourceWriter(puzzle).term(term);
}

inline std::string puzzle_source(const Puzzle& puzzle) {
  return SourceWriter(puzzle).whole();
}

/// A name, in quotes if it needs them.
std::string name_source(std::string_view name);

/// The same, or a number in a form that is safe in any list.
std::string value_source(const Value& value);

/// Whether it is written `shelf of book` rather than `shelf(book)`.
bool reads_well_with_of(const Family& family);

/// An item with its category in front.
std::string qualified_item_source(const Puzzle& puzzle, ItemId item);

}  // namespace cluec
