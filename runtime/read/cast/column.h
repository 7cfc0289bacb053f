#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/read/cast/measure.h"
#include "runtime/read/lexis/lexicon.h"

namespace cluec::reading {

/// A category, with what the reader needs to follow talk of it.
struct Column {
  std::string name;
  std::string heading;             // The text's own words for it, if they are more than its name.
  std::vector<std::string> items;  // In their order, if they have one.
  Measure measure;
  std::vector<std::string_view> dimensions;  // What it measures; empty if it has no order.
  bool reversed = false;                     // Its numbers run from right to left, or from the top down.
  Category::Layout layout = Category::Layout::plain;

  // name_columns fills these in.
  std::string source;                     // Its name in a statement.
  std::string by;                         // " by NAME", or nothing for the default order.
  std::vector<std::string> item_sources;  // Each item in a statement.

  int size() const { return static_cast<int>(items.size()); }
  bool is_ordered() const { return !dimensions.empty(); }
  bool measures(std::string_view dimension) const;
  /// Whether it is an order of places, such as houses, floors or ranks.
  bool is_placing() const;
  /// Whether its numbers rise in equal steps.
  bool is_even() const;
  bool is_consecutive() const;
  /// The unit of its numbers, if that is known.
  const Unit* unit() const;
};

/// What the column's numbers and words show it to measure.
std::vector<std::string_view> dimensions_of(const Column& column);

/// The dimension of places that the words point to most: "row", "stack" or "rank".
std::string_view likeliest_placing(Tokens tokens, std::string_view otherwise);

/// The categories of a puzzle that was written by hand.
std::vector<Column> columns_of(const Puzzle& puzzle);

/// Notes how statements name each column and item. The puzzle must declare these columns, in this order.
void name_columns(std::vector<Column>& columns, const Puzzle& puzzle);

}  // namespace cluec::reading
