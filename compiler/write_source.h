#pragma once

#include <string>
#include <string_view>

#include "compiler/puzzle.h"

namespace cluec {

/// Source text that reads back as the term, with quotes, category prefixes and `by` only where needed.
std::string term_source(const Puzzle& puzzle, const Term& term);

/// A name, in quotes if it needs them.
std::string name_source(std::string_view name);

/// The same, or a number in a form that is safe in any list.
std::string value_source(const Value& value);

/// An item with its category in front.
std::string qualified_item_source(const Puzzle& puzzle, ItemId item);

/// A whole `.lp` file that reads back as the puzzle.
std::string puzzle_source(const Puzzle& puzzle);

}  // namespace cluec
