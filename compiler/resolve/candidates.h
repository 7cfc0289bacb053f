#pragma once

#include <memory>
#include <string>
#include <vector>

#include "compiler/names/key_index.h"
#include "compiler/tuple_set.h"
#include "compiler/value_list.h"

namespace cluec {

/// Gathers rows of text into the values of each column and the rows as indexes into them.
class CandidateRows {
 public:
  explicit CandidateRows(std::size_t width) : columns_(width) {}

  /// Cells come row by row.
  void add_cell(std::string text);
  bool empty() const { return cells_.empty(); }

  struct Result {
    std::vector<std::shared_ptr<const ValueList>> values;
    TupleSet rows;
  };

  /// A column of numbers ascends, and any other is in order of first appearance.
  Result finish() &&;

 private:
  struct Column {
    std::vector<Value> values;
    KeyIndex keys;
    bool has_names = false;
  };

  void sort_column(std::size_t column);

  std::vector<Column> columns_;
  std::vector<Int> cells_;
};

}  // namespace cluec
