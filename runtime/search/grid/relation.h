#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace cluec {

/// A set of rows, one bit each.
using RowSet = std::uint64_t;

inline constexpr int most_grid_rows = 64;

constexpr RowSet only_row(int row) {
  return RowSet{1} << row;
}
constexpr RowSet all_rows(int rows) {
  return ~RowSet{0} >> (most_grid_rows - rows);
}
constexpr bool has_several(RowSet rows) {
  return (rows & (rows - 1)) != 0;
}
/// Without a processor flag, std::popcount is a slow library call.
constexpr int count_rows(RowSet rows) {
  rows -= (rows >> 1) & 0x5555555555555555;
  rows = (rows & 0x3333333333333333) + ((rows >> 2) & 0x3333333333333333);
  return static_cast<int>((((rows + (rows >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}
constexpr int first_row(RowSet rows) {
  return std::countr_zero(rows);
}

/// A relation between the rows of two items. It is tabulated a byte at a time, so that every relation
/// propagates through the same few look-ups, with no branch on its kind.
class RowRelation {
 public:
  /// The second item's rows that go with any of these rows of the first.
  RowSet image(RowSet rows) const {
    const RowSet* table = table_.data();
    RowSet result = table[rows & 0xff];
    if (!is_wide_) return result;
    while ((rows >>= 8) != 0) {
      table += 256;
      result |= table[rows & 0xff];
    }
    return result;
  }
  bool holds(int first, int second) const { return (image(only_row(first)) & only_row(second)) != 0; }

  /// The same relation, seen from the second item.
  const RowRelation& inverse() const { return *inverse_; }
  const RowRelation& negation() const { return *negation_; }
  bool is_equality() const { return is_equality_; }

 private:
  friend class RowRelations;

  std::vector<RowSet> table_;
  const RowRelation* inverse_ = nullptr;
  const RowRelation* negation_ = nullptr;
  bool is_equality_ = false;
  bool is_wide_ = false;  // It has more than one byte of rows.
};

/// Makes and owns the relations of a grid.
class RowRelations {
 public:
  using Meaning = std::function<bool(int first, int second)>;

  explicit RowRelations(int rows) : rows_(rows) {}

  /// The same meaning gives the same relation.
  const RowRelation& of(const Meaning& meaning);

 private:
  RowRelation& find_or_add(const Meaning& meaning);

  int rows_;
  std::vector<std::unique_ptr<RowRelation>> relations_;
};

}  // namespace cluec
