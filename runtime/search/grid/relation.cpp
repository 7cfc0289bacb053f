#include "runtime/search/grid/relation.h"

#include <algorithm>

namespace cluec {
namespace {

/// For each row of the first item, the rows of the second.
std::vector<RowSet> partners_under(const RowRelations::Meaning& meaning, int rows) {
  std::vector<RowSet> partners(rows);
  for (int first = 0; first < rows; ++first) {
    for (int second = 0; second < rows; ++second) {
      if (meaning(first, second)) partners[first] |= only_row(second);
    }
  }
  return partners;
}

std::vector<RowSet> byte_tables(const std::vector<RowSet>& partners) {
  std::vector<RowSet> table;
  for (std::size_t row = 0; row < partners.size(); ++row) {
    const std::size_t start = row / 8 * 256;
    if (row % 8 == 0) table.push_back(0);
    for (int lower = 0; lower < 1 << row % 8; ++lower) table.push_back(table[start + lower] | partners[row]);
  }
  return table;
}

}  // namespace

const RowRelation& RowRelations::of(const Meaning& meaning) {
  RowRelation& plain = find_or_add(meaning);
  if (plain.inverse_ != nullptr) return plain;
  RowRelation& inverse = find_or_add([&](int a, int b) { return plain.holds(b, a); });
  RowRelation& negation = find_or_add([&](int a, int b) { return !plain.holds(a, b); });
  RowRelation& both = find_or_add([&](int a, int b) { return !plain.holds(b, a); });
  const auto tie = [](RowRelation& relation, const RowRelation& its_inverse,
                      const RowRelation& its_negation) {
    relation.inverse_ = &its_inverse;
    relation.negation_ = &its_negation;
  };
  tie(plain, inverse, negation);
  tie(inverse, plain, both);
  tie(negation, both, plain);
  tie(both, negation, inverse);
  return plain;
}

RowRelation& RowRelations::find_or_add(const Meaning& meaning) {
  const std::vector<RowSet> partners = partners_under(meaning, rows_);
  std::vector<RowSet> table = byte_tables(partners);
  const auto known =
      std::ranges::find_if(relations_, [&](const auto& each) { return each->table_ == table; });
  if (known != relations_.end()) return **known;

  RowRelation& relation = *relations_.emplace_back(std::make_unique<RowRelation>());
  relation.table_ = std::move(table);
  relation.is_wide_ = rows_ > 8;
  relation.is_equality_ = partners == partners_under(std::equal_to<>(), rows_);
  return relation;
}

}  // namespace cluec
