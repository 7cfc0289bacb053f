#pragma once

#include <array>
#include <string_view>

#include "compiler/formula.h"
#include "compiler/term.h"
#include "grammar/parse.h"

namespace cluec {

/// What the meaning of a relation is built from. Operands are named by their position in the call form.
class RelationOperands {
 public:
  virtual ~RelationOperands() = default;

  virtual Formulas& formulas() = 0;
  virtual int size() const = 0;
  /// Whether every operand stands for a row, rather than for a value.
  virtual bool are_rows() const = 0;
  /// The same row, or equal values.
  virtual NodeId same(int a, int b) = 0;

  /// The operand's place in the order, from 0.
  virtual NodeId place(int operand) = 0;
  virtual int place_count() const = 0;
  virtual bool is_circle() const = 0;
};

/// A row of relation_table.h.
struct RelationRule {
  enum class Basis : std::uint8_t {
    sameness,   // Built on `is`, so it compares rows or values.
    any_order,  // About places in a line or on a circle.
    line,       // About places in a line only.
    circle,     // About places on a circle only.
    presence,   // About whether an item is in the grid at all.
  };

  /// How it is written between its operands.
  enum class Form : std::uint8_t {
    infix,    // A word B
    postfix,  // A word
    ternary,  // A word B joiner C
    list,     // A word (B, C, D)
    lists,    // (A, B) word (C, D)
    call,     // word(A, B, C)
  };

  Relation relation;
  Basis basis;
  Form form;
  std::string_view word;
  std::string_view joiner;
  std::array<std::string_view, 3> names;  // Its one-word spellings, which also have a call form.
  int arity;                              // The least, if the form takes a list.
  bool chains;                            // As in `A before B before C`.
  NodeId (*meaning)(RelationOperands&);
  /// It denies a statement, so it holds where an operand has no place. Every other order relation fails.
  bool is_denial = false;

  bool is_about_order() const { return basis != Basis::sameness && basis != Basis::presence; }
  bool takes_list() const { return form == Form::list || form == Form::lists || form == Form::call; }
};

const RelationRule& rule_of(Relation relation);

/// Every one-word spelling, for the parser, and the rule of the one at an index.
RelationSpellings relation_spellings();
const RelationRule& rule_spelled(int spelling);

/// idx(to) - idx(from); on a circle, the steps rightwards.
NodeId offset_node(RelationOperands& operands, int from, int to);
/// The difference of two places without its sign; on a circle, the shorter way round.
NodeId distance_node(RelationOperands& operands, int a, int b);

}  // namespace cluec
