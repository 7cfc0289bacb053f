#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grammar/text/diagnostic.h"
#include "runtime/read/cast/symbols.h"
#include "runtime/read/layout/outline.h"

// From the lists of a text to the categories of a puzzle.
namespace cluec::reading {

/// One for each list, and one for the places if the story puts the rows in a line or a circle. A list that is
/// too short is filled up, and a fault says so.
std::vector<Column> columns_from(const Outline& outline, const SourcePtr& source, Diagnostics& faults);

/// The order that the clues rely on, if no list gives it.
std::optional<Column> missing_order(const std::vector<const Sentence*>& clues, const Outline& outline,
                                    const Cast& cast);

/// Their lines in a puzzle file.
std::string declarations_of(const std::vector<Column>& columns);

}  // namespace cluec::reading
