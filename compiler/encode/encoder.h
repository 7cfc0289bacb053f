#pragma once

#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "compiler/encode/binary.h"
#include "compiler/encode/gates.h"
#include "compiler/encode/one_hot.h"
#include "compiler/puzzle.h"
#include "compiler/truth_table.h"

namespace cluec {

/// An integer in CNF. It starts in one form, and gains the other when that is needed.
struct EncodedNumber {
  OneHot cases;
  std::optional<Binary> binary;

  bool is_one_hot() const { return !cases.empty(); }
};

/// Turns formulas that are free of knowledge into clauses. The puzzle's variables take the first CNF
/// variables, and they decide all the others, so models correspond one to one with solutions.
class Encoder {
 public:
  /// Encodes the variables and the rules of the grid. Both arguments must outlive the encoder.
  Encoder(const Puzzle& puzzle, ClauseSink& sink);

  Gates& gates() { return gates_; }
  /// How many CNF variables carry the solution.
  int solution_width() const { return solution_width_; }
  const EncodedNumber& variable(int variable) const { return variables_[variable]; }

  /// Makes the formula come out as `wanted` whenever `guard` is true.
  void require(NodeId formula, Lit guard = always, bool wanted = true);
  /// A literal that is true exactly when the formula holds.
  Lit literal(NodeId formula);
  Lit has_value(NodeId node, Int value);

  /// See PuzzleSolver::within.
  std::vector<Lit> within(int variable, int low, int high) const;
  /// The clause that rules out one solution.
  std::vector<Lit> blocking_clause(const Solution& solution) const;
  /// The solution in a model. A variable that does not have exactly one value gets -1.
  Solution decode(const std::function<bool(Lit)>& is_true) const;

 private:
  // encode_variables.cpp
  EncodedNumber new_variable(int variable);
  void restrict_variables();

  // encode_statements.cpp
  std::optional<TruthTable> small_table(NodeId formula);
  void require_table(const TruthTable& table, Lit guard, bool wanted);
  Lit table_literal(const TruthTable& table);
  Lit define_literal(NodeId formula);
  std::vector<Lit> operand_literals(NodeId formula, bool wanted);
  Lit equal(NodeId a, NodeId b);
  Lit at_most(NodeId a, NodeId b);

  // encode_values.cpp
  EncodedNumber& number(NodeId node);
  const Binary& binary(NodeId node);
  Binary binary_within(NodeId node, Int low, Int high);
  bool has_few_pairs(NodeId a, NodeId b);
  EncodedNumber define_number(NodeId node);
  EncodedNumber define_place(NodeId node);
  EncodedNumber define_lookup(NodeId node);
  EncodedNumber define_sum(NodeId node);
  EncodedNumber define_product(NodeId node);
  EncodedNumber define_remainder(NodeId node);
  EncodedNumber define_choice(NodeId node);
  bool sum_stays_small(NodeId node);

  const Puzzle& puzzle_;
  const Formulas& formulas_;
  Gates gates_;
  int solution_width_ = 0;
  std::vector<EncodedNumber> variables_;
  std::unordered_map<NodeId, EncodedNumber> numbers_;
  std::unordered_map<NodeId, Lit> literals_;
  std::map<std::pair<NodeId, NodeId>, Lit> equalities_;
};

}  // namespace cluec
