#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "compiler/distinct_sets.h"
#include "compiler/encode/binary.h"
#include "compiler/encode/gates.h"
#include "compiler/encode/one_hot.h"
#include "compiler/puzzle.h"
#include "compiler/truth_table.h"
#include "compiler/value_mask.h"

namespace cluec {

/// An integer in CNF. It starts in one form, and gains the other when that is needed.
struct EncodedNumber {
  OneHot cases;
  std::optional<Binary> binary;

  bool is_one_hot() const { return !cases.empty(); }
};

/// What is known of a variable before anything is encoded.
struct Foreknowledge {
  ValueMask possible = 0;  // The values that it may take, or 0 for any.
  VariableId same_as = 0;  // The first variable that always has its value, which may be itself.
};

/// Turns formulas that are free of knowledge into clauses. The puzzle's variables take the first CNF
/// variables, and they decide all the others, so models correspond one to one with solutions.
class Encoder {
 public:
  /// Encodes the variables and their structure. The puzzle and the sink must outlive the encoder. `known` is
  /// empty, or has an entry for each variable.
  Encoder(const Puzzle& puzzle, ClauseSink& sink, std::span<const Foreknowledge> known = {});

  Gates& gates() { return gates_; }
  /// How many CNF variables carry the solution.
  int solution_width() const { return solution_width_; }
  /// Whether any number so far is in binary, about which clause learning is slow to reason.
  bool has_binary_numbers() const;
  const EncodedNumber& variable(VariableId variable) const { return variables_[variable]; }

  /// Makes the formula come out as `wanted` whenever `guard` is true.
  void require(NodeId formula, Lit guard = always, bool wanted = true);
  void require(const DistinctSet& set, Lit guard = always);
  /// A literal that is true exactly when the formula holds.
  Lit literal(NodeId formula);
  Lit has_value(NodeId node, Int value);
  Lit is_at_most(NodeId node, Int bound);

  /// See PuzzleSolver::within.
  std::vector<Lit> within(VariableId variable, int low, int high);
  /// The clause that rules out one solution.
  std::vector<Lit> blocking_clause(const Solution& solution) const;
  /// The solution in a model. A variable that does not have exactly one value gets -1.
  Solution decode(const std::function<bool(Lit)>& is_true) const;

 private:
  // encode_variables.cpp
  std::vector<bool> crowded_variables() const;
  EncodedNumber new_variable(VariableId variable, ValueMask possible, bool is_crowded);
  void restrict_values(VariableId variable);
  void require_structure(const OneEach& one_each);
  void add_literals_of_value(VariableId variable, int value, std::vector<Lit>& literals) const;

  // encode_statements.cpp
  const TruthTable* small_table(NodeId formula);
  void require_table(const TruthTable& table, Lit guard, bool wanted);
  Lit table_literal(const TruthTable& table);
  Lit conjunction_literal(NodeId conjunction);
  Lit define_literal(NodeId formula);
  std::vector<Lit> operand_literals(NodeId formula, bool wanted);
  void require_parts(NodeId conjunction, Lit guard);
  Lit equal(NodeId a, NodeId b);
  Lit binary_equals(const DistinctSet::Member& a, const DistinctSet::Member& b);
  Lit is_at_most(const EncodedNumber& number, Int bound);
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
  std::optional<Lit> count_at_most(NodeId node, Int bound);
  std::optional<Lit> equal_by_columns(NodeId a, NodeId b);

  const Puzzle& puzzle_;
  const Formulas& formulas_;
  Gates gates_;
  TableCache tables_;
  int solution_width_ = 0;
  std::vector<EncodedNumber> variables_;
  std::unordered_map<NodeId, EncodedNumber> numbers_;
  std::unordered_map<NodeId, Lit> literals_;
  std::map<std::pair<NodeId, NodeId>, Lit> equalities_;
};

}  // namespace cluec
