#pragma once

#include <unordered_map>

#include "compiler/expand/operand.h"
#include "compiler/names/puzzle_names.h"

namespace cluec {

/// The type of each list in a puzzle, made when it is first needed.
class ValueTypes {
 public:
  ValueTypes(const Puzzle& puzzle, PuzzleNames& names) : puzzle_(puzzle), names_(names) {}

  ValueType& of_unknown(int unknown);
  ValueType& of_family(const Family& family) {
    return of_list(family.values, family.drawn_from, family.is_flag);
  }
  ValueType& of_category(int category);
  ValueType& of_set(int set);
  /// `collection` must be one of a family's own indexes.
  ValueType& of_index(const Term& collection);

 private:
  ValueType& of_list(const SharedValues& values, const std::optional<Term>& source, bool is_flag);
  ValueType drawn_from(const Term& collection, SharedValues values);

  const Puzzle& puzzle_;
  PuzzleNames& names_;
  std::unordered_map<const void*, ValueType> types_;  // By the address of the list, category or index.
};

}  // namespace cluec
