#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "compiler/lowering/domain.h"
#include "compiler/lowering/fraction.h"
#include "compiler/puzzle.h"

// Turns typed values into formulas. Every operation has a meaning for all operands of its types, so nothing
// here looks at a term or reports a mistake.
namespace cluec {

/// The formula that says that a value is there, if it can be missing. A missing value's node means nothing.
using Presence = std::optional<NodeId>;

struct Number {
  Fraction value;
  Presence present;
};

/// The row of one item of a category. Which item that is may depend on the solution.
struct Row {
  int category = 0;
  std::optional<ItemId> item;
  NodeId index = 0;  // Without `item`: an index into the category.
  Presence present;  // Of that index. The item may be left out all the same; see Lowering::has_row.
};

/// One of a list of values. Its index into the list is not built until it is needed, since comparing it with
/// a known value has a shorter formula.
struct Listed {
  /// The item of a category in a row.
  struct Cell {
    Row row;
    int category = 0;
  };

  /// The option whose key is the selector's value. The keys ascend.
  struct Choice {
    struct Option {
      int key = 0;
      NodeId index = 0;
    };

    NodeId selector = 0;
    std::vector<Option> options;
  };

  Domain* domain = nullptr;
  std::variant<NodeId, Cell, Choice> form;
  Presence present;
};

class Lowering {
 public:
  explicit Lowering(Puzzle& puzzle) : puzzle_(puzzle), formulas_(puzzle.formulas) {}

  // presence.cpp
  Presence both(Presence a, Presence b);
  bool is_never(Presence present) const { return present && formulas_[*present].high == 0; }
  /// A statement about a missing value is false.
  NodeId if_present(Presence present, NodeId truth);
  /// Sets a quantity's node, in which a missing value is one more than all others.
  void set_node(Quantity& quantity, NodeId node, Presence present);

  // rows.cpp
  Row row_of(ItemId item) const { return {puzzle_.category_of(item), item}; }
  Presence has_row(const Row& row);
  NodeId same_row(const Row& a, const Row& b);
  /// The index of the item of `category` in the row.
  NodeId place(const Row& row, int category);

  // listed.cpp
  NodeId index(const Listed& listed);
  Number number(const Listed& listed);
  NodeId takes(const Listed& listed, int index);
  /// Values are equal when their names or their numbers are.
  NodeId equal(const Listed& a, const Listed& b);
  NodeId equal(const Listed& a, const Number& b);
  NodeId equal(const Number& a, const Number& b);
  NodeId less(const Number& a, const Number& b, bool or_equal);

  // indexing.cpp. Each result is missing where the list has no such value.
  Listed found_in(Domain& list, const Value& value);
  Listed found_in(Domain& list, const Listed& listed);
  Listed found_in(Domain& list, const Number& number);
  /// The value a whole number of places further on.
  Listed stepped(const Listed& start, const Number& steps, bool wraps);
  /// The member of a family at one value of each of its indexes.
  Listed member(const Family& family, Domain& values, std::span<const Listed> indexes);

 private:
  NodeId row(const Row& row);
  NodeId chosen(NodeId selector, std::span<const Listed::Choice::Option> options);
  /// `index` may be any integer, and is missing outside the list.
  Listed within(Domain& list, NodeId index, Presence present);

  Puzzle& puzzle_;
  Formulas& formulas_;
};

}  // namespace cluec
