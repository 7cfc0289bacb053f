#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/value_list.h"

namespace cluec {

/// A key that no name has.
std::string number_key(const Rational& number);
/// What makes two values of one list the same: the number of a numeral, and otherwise the name.
std::string value_key(const Value& value);

/// Numbers distinct keys from 0, in order of arrival. A table of candidates can bring millions, for which
/// std::unordered_map's allocations and cache misses would be most of the time spent compiling.
class KeyIndex {
 public:
  int size() const { return static_cast<int>(ends_.size()); }
  /// The key's number, which is the former size() if it is new.
  int add(std::string_view key);
  std::optional<int> find(std::string_view key) const;

 private:
  static constexpr int vacant = -1;

  struct Slot {
    std::uint32_t hash = 0;
    int number = vacant;
  };

  std::string_view key_of(int number) const;
  std::size_t slot_for(std::string_view key, std::uint32_t hash) const;
  void grow();

  std::string keys_;  // One after another.
  std::vector<std::size_t> ends_;
  std::vector<Slot> slots_;
};

}  // namespace cluec
