#pragma once

#include <algorithm>
#include <vector>

// Short lists that serve as sets.
namespace cluec {

template <class List, class T>
bool is_listed_in(const List& list, const T& value) {
  return std::ranges::find(list, value) != std::end(list);
}

template <class T>
void add_once(std::vector<T>& list, const T& value) {
  if (!is_listed_in(list, value)) list.push_back(value);
}

template <class T>
void sort_and_drop_repeats(std::vector<T>& list) {
  std::ranges::sort(list);
  list.erase(std::ranges::unique(list).begin(), list.end());
}

}  // namespace cluec
