#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/value_list.h"

namespace cluec {

/// Finds which of some values a typed text means: by its name, by its name spaced otherwise, or by its
/// number.
class NameIndex {
 public:
  explicit NameIndex(const ValueList& values);
  explicit NameIndex(const std::vector<Value>& values);

  std::optional<int> find(const std::string& text) const;
  /// "did you mean ...?" if a name is close, and otherwise nothing.
  std::string hint(const std::string& text) const;

 private:
  void add(const Value& value, int index);
  std::optional<int> find_in_ranges(Int number) const;

  std::vector<std::string> names_;
  std::unordered_map<std::string, int> by_name_;
  std::unordered_map<std::string, std::optional<int>> by_letters_;  // Empty where two names have the same.
  std::unordered_map<std::string, int> by_number_;
  std::vector<ValueList::Run> ranges_;
};

}  // namespace cluec
