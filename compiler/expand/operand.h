#pragma once

#include <optional>
#include <variant>

#include "compiler/lowering/lowering.h"
#include "compiler/term.h"

namespace cluec {

/// A list of values, with what its declaration says of them.
struct ValueType {
  Domain domain;
  std::optional<int> category;  // They are all items of this category.
  std::optional<int> set;  // They are all members of this set, which orders them since they have no numbers.
  bool is_flag = false;
};

/// A term with its type worked out.
struct Operand {
  /// An item, a name or a number. It is a row or a value, whichever its place asks for.
  struct Literal {};

  struct Truth {
    NodeId node = 0;
  };

  /// An unknown, a family's member, `category of item`, or a step along a set.
  struct OneOfList {
    ValueType* type = nullptr;
    Listed value;
  };

  const Term* term = nullptr;  // Never a variable, but what it stands for.
  Span span;                   // Where it is written.
  std::variant<Literal, Truth, Number, OneOfList> typed;

  bool is_literal() const { return std::holds_alternative<Literal>(typed); }
  const OneOfList* list() const { return std::get_if<OneOfList>(&typed); }
  const Listed::Cell* cell() const {
    return list() != nullptr ? std::get_if<Listed::Cell>(&list()->value.form) : nullptr;
  }
  /// For an unknown that is declared `in` a category, and so stands for a row: that category.
  std::optional<int> row_category() const {
    return list() != nullptr && cell() == nullptr ? list()->type->category : std::nullopt;
  }
  /// Whether it can stand as a statement, as a flag can.
  bool is_truth() const {
    return std::holds_alternative<Truth>(typed) || (list() != nullptr && list()->type->is_flag);
  }
};

}  // namespace cluec
