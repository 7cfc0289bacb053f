#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/formula.h"
#include "compiler/truth_table.h"
#include "runtime/search/domains.h"

namespace cluec {

enum class Outlook { failed, open, entailed };

/// What is left of a constraint under the present domains.
struct Residue {
  std::vector<int> variables;  // Those that still matter to it.
  std::string key;             // With their domains, this decides which of their values satisfy it.

  void add_to_key(ValueMask number);
};

/// The ways to pick `picked` of `choices` things, in order.
struct Arrangements {
  int choices = 0;
  int picked = 0;
};

class Constraint {
 public:
  explicit Constraint(std::vector<int> scope) : scope_(std::move(scope)) {}
  virtual ~Constraint() = default;

  const std::vector<int>& scope() const { return scope_; }

  /// Removes values that cannot satisfy it, until it could remove no more.
  virtual Outlook propagate(Domains& domains) = 0;
  virtual void add_residue(const Domains& domains, Residue& residue);
  /// The variable to branch on in place of `variable`, where order matters to its pruning.
  virtual int sooner_than(int variable, const Domains&) const { return variable; }
  /// How many ways it leaves for its open variables, where a formula gives that.
  virtual std::optional<Arrangements> arrangements(const Domains&) const { return std::nullopt; }

 private:
  std::vector<int> scope_;
};

/// The variables take each value below `value_count` once. Any number of them may take `value_count`.
std::unique_ptr<Constraint> one_each_constraint(std::vector<int> variables, int value_count);
/// The variables, none of which is wide, are all different.
std::unique_ptr<Constraint> distinct_constraint(std::vector<int> variables);
/// The same for any variables, judged by their ranges.
std::unique_ptr<Constraint> distinct_ranges_constraint(std::vector<int> variables);
/// `place` says which of `rows` equals `row`. Exactly one does.
std::unique_ptr<Constraint> place_constraint(int place, int row, const std::vector<int>& rows);
/// The variables stand for the table's atoms.
std::unique_ptr<Constraint> table_constraint(std::vector<int> variables, const TruthTable& table);
/// Any statement, judged by interval arithmetic.
std::unique_ptr<Constraint> formula_constraint(const Formulas& formulas, NodeId statement,
                                               const std::function<int(NodeId)>& variable_of_atom);

}  // namespace cluec
