#include "compiler/tuple_set.h"

#include <algorithm>
#include <numeric>

namespace cluec {

TupleSet::TupleSet(std::size_t width, const std::vector<Int>& cells) : width_(width) {
  const auto tuple = [&](std::size_t index) { return std::span(cells).subspan(index * width, width); };
  std::vector<std::size_t> order(cells.size() / width);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::ranges::lexicographical_compare, tuple);
  order.erase(std::ranges::unique(order, std::ranges::equal, tuple).begin(), order.end());
  cells_.reserve(order.size() * width);
  for (const std::size_t index : order) cells_.insert(cells_.end(), tuple(index).begin(), tuple(index).end());
}

std::size_t TupleSet::lower_bound(std::span<const Int> prefix) const {
  std::size_t low = 0;
  for (std::size_t high = size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (std::ranges::lexicographical_compare((*this)[middle], prefix)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

bool TupleSet::contains(std::span<const Int> tuple) const {
  const std::size_t index = lower_bound(tuple);
  return index < size() && std::ranges::equal((*this)[index], tuple);
}

}  // namespace cluec
