#include "compiler/resolve/candidates.h"

#include <algorithm>
#include <utility>

#include "compiler/resolve/lists.h"

namespace cluec {

void CandidateRows::add_cell(std::string text) {
  Column& column = columns_[cells_.size() % columns_.size()];
  Value value = value_named(std::move(text));
  const int index = column.keys.add(value_key(value));
  column.has_names |= !value.number;
  if (index == std::ssize(column.values)) column.values.push_back(std::move(value));
  cells_.push_back(index);
}

void CandidateRows::sort_column(std::size_t column) {
  std::vector<Value>& values = columns_[column].values;
  std::vector<std::pair<Rational, int>> order;
  order.reserve(values.size());
  for (const Value& value : values) order.emplace_back(*value.number, static_cast<int>(order.size()));
  std::sort(order.begin(), order.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<int> new_index(values.size());
  std::vector<Value> sorted;
  sorted.reserve(values.size());
  for (const auto& [number, old_index] : order) {
    new_index[old_index] = static_cast<int>(sorted.size());
    sorted.push_back(std::move(values[old_index]));
  }
  values = std::move(sorted);
  for (std::size_t cell = column; cell < cells_.size(); cell += columns_.size())
    cells_[cell] = new_index[cells_[cell]];
}

CandidateRows::Result CandidateRows::finish() && {
  std::vector<std::shared_ptr<const ValueList>> lists;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (!columns_[column].has_names) sort_column(column);
    lists.push_back(shared_list(std::exchange(columns_[column], {}).values));
  }
  return {std::move(lists), TupleSet(columns_.size(), cells_)};
}

}  // namespace cluec
