#include "compiler/resolve/candidates.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/resolve/lists.h"
#include "grammar/text.h"

namespace cluec {

void CandidateRows::add_cell(std::string text) {
  Column& column = columns_[cells_.size() % columns_.size()];
  Value value = value_named(std::move(text));
  const int next = static_cast<int>(column.values.size());
  const int index = value.number ? column.by_number.try_emplace(*value.number, next).first->second
                                 : column.by_name.try_emplace(name_key(value.name), next).first->second;
  if (index == next) column.values.push_back(std::move(value));
  cells_.push_back(index);
}

void CandidateRows::sort_column(std::size_t column) {
  std::vector<Value>& values = columns_[column].values;
  std::vector<int> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return *values[a].number < *values[b].number; });
  std::vector<int> new_index(values.size());
  std::vector<Value> sorted;
  sorted.reserve(values.size());
  for (const int old_index : order) {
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
    if (columns_[column].by_name.empty()) sort_column(column);
    std::vector<Value> values = std::exchange(columns_[column], {}).values;
    ValueList list;
    for (Value& value : values) list.add(std::move(value));
    lists.push_back(std::make_shared<const ValueList>(std::move(list)));
  }
  return {std::move(lists), TupleSet(columns_.size(), cells_)};
}

}  // namespace cluec
