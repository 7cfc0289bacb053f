#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/number.h"

namespace cluec {

/// An item of a category, or a value of an unknown.
struct Value {
  std::string name;  // As declared.
  std::optional<Rational> number;
};

/// The values that something can take. Ranges stay unexpanded, since one may hold a million.
class ValueList {
 public:
  /// `count` integers, or one value when `single` is set.
  struct Run {
    int start = 0;  // The index of its first value.
    int count = 1;
    std::int64_t first = 0;
    std::int64_t step = 1;
    char32_t sign = 0;  // The currency or per cent sign of a range's numbers, if any.
    std::optional<Value> single;
  };

  void add(Value value);
  void add_range(std::int64_t first, std::int64_t step, int count, char32_t sign = 0);

  int size() const { return runs_.empty() ? 0 : runs_.back().start + runs_.back().count; }
  Value at(int index) const;
  const std::vector<Run>& runs() const { return runs_; }

 private:
  std::vector<Run> runs_;
};

using SharedValues = std::shared_ptr<const ValueList>;

}  // namespace cluec
