#include "runtime/search/network.h"

#include <algorithm>

namespace cluec {
namespace {

constexpr std::size_t usual_watchers = 6;
constexpr Int max_table_cells = 1 << 15;
constexpr Int max_cells_in_all = 1 << 26;

Int table_cells(const Formulas& formulas, const FewAtoms& atoms) {
  if (!atoms.complete() || atoms.count == 0) return max_magnitude;
  Int cells = 1;
  for (const NodeId atom : atoms.list()) cells *= formulas[atom].high + 1;
  return cells;
}

}  // namespace

Network::Network(const Puzzle& puzzle, const DistinctSets& parts, const Context& context)
    : puzzle_(puzzle), in_structure_(puzzle.variable_count()) {
  for (const Variable& variable : puzzle.variables) {
    const int added = domains_.add(variable.value_count);
    if (variable.fixed) domains_.keep(added, only_value(*variable.fixed));
  }
  for (const OneEach& one_each : puzzle.structure) {
    add(one_each_constraint(one_each.variables, one_each.value_count));
    for (const VariableId variable : one_each.variables) in_structure_[variable] = true;
  }
  for (const NodeId part : parts.rest) {
    context.check_time();
    add_statement(puzzle.formulas, part);
    constraint_of_part_.push_back(constraint_count() - 1);
  }
  for (const DistinctSet& set : parts.sets) {
    context.check_time();
    add_set(set);
  }
  watchers_.resize(domains_.size());
  degrees_.resize(domains_.size());
  in_structure_.resize(domains_.size());
}

Formulas& Network::own_formulas() {
  if (!own_formulas_) own_formulas_ = std::make_unique<Formulas>(puzzle_.formulas);
  return *own_formulas_;
}

/// The node is an atom, or else a row.
int Network::variable_of(NodeId node) {
  const Formulas& formulas = puzzle_.formulas;
  if (node >= formulas.size()) return (*own_formulas_)[node].data;
  if (formulas[node].op == Op::variable) return formulas[node].data;
  if (const auto known = added_variables_.find(node); known != added_variables_.end()) return known->second;
  const int value_count = static_cast<int>(formulas[node].high) + 1;
  const int added = added_variables_[node] = domains_.add(value_count);
  added_nodes_.push_back(node);
  if (formulas[node].op == Op::index_of) {
    const int row = variable_of(formulas.operands(node)[0]);
    std::vector<int> rows;
    for (const NodeId operand : formulas.operands(node).subspan(1)) rows.push_back(variable_of(operand));
    add(place_constraint(added, row, rows));
  } else if (formulas[node].is_constant()) {
    domains_.keep(added, only_value(value_count - 1));
  } else {
    Formulas& own = own_formulas();
    add_statement(own, own.equal(node, own.variable(added, value_count)));
  }
  return added;
}

void Network::add_statement(const Formulas& formulas, NodeId statement) {
  const Int cells = table_cells(formulas, formulas[statement].atoms);
  const bool affordable = cells <= max_table_cells && (tabulated_cells_ += cells) <= max_cells_in_all;
  // Finding an atom's variable may add statements, so that is done before the table is fetched.
  std::vector<int> variables;
  if (const FewAtoms atoms = formulas[statement].atoms; affordable) {
    variables.reserve(atoms.count);
    for (const NodeId atom : atoms.list()) variables.push_back(variable_of(atom));
  }
  if (const TruthTable* table = affordable ? tables_.table_of(formulas, statement) : nullptr) {
    add(table_constraint(std::move(variables), *table));
  } else {
    add(formula_constraint(formulas, statement, [&](NodeId atom) { return variable_of(atom); }));
  }
}

void Network::add_set(const DistinctSet& set) {
  const auto is_plain = [&](const DistinctSet::Member& member) {
    return puzzle_.formulas[member.node].is_atom() && member.shift == 0;
  };
  if (std::ranges::all_of(set.members, is_plain)) {
    std::vector<int> variables;
    variables.reserve(set.members.size());
    for (const DistinctSet::Member& member : set.members) variables.push_back(variable_of(member.node));
    const bool any_wide =
        std::ranges::any_of(variables, [&](int variable) { return domains_.is_wide(variable); });
    return add(any_wide ? distinct_ranges_constraint(variables) : distinct_constraint(variables));
  }
  Formulas& own = own_formulas();
  for (auto a = set.members.begin(); a != set.members.end(); ++a) {
    for (auto b = set.members.begin(); b != a; ++b)
      add_statement(own, own.negation(own.equal(a->node, own.linear(1, b->node, b->shift - a->shift))));
  }
}

void Network::add(std::unique_ptr<Constraint> constraint) {
  const int index = constraint_count();
  watchers_.resize(domains_.size());
  degrees_.resize(domains_.size());
  for (const int variable : constraint->scope()) {
    if (watchers_[variable].empty()) watchers_[variable].reserve(usual_watchers);
    watchers_[variable].push_back(index);
  }
  constraints_.push_back(std::move(constraint));
  states_.push_back(State::idle);
  is_large_.push_back(constraints_.back()->scope().size() > FewAtoms::capacity ? 1 : 0);
  enqueue(index);
  adjust_degrees(index, 1);
}

void Network::adjust_degrees(int constraint, int change) {
  if (is_structure(constraint)) return;
  for (const int variable : constraints_[constraint]->scope()) degrees_[variable] += change;
}

void Network::enqueue(int constraint) {
  states_[constraint] = State::queued;
  queues_[is_large_[constraint]].push_back(constraint);
}

void Network::wake_watchers() {
  for (; changes_seen_ < domains_.change_count(); ++changes_seen_) {
    for (const int watcher : watchers_[domains_.changed_variable(changes_seen_)]) {
      if (states_[watcher] == State::idle) enqueue(watcher);
    }
  }
}

// A large constraint waits until the small ones are done, and so takes in many changes at once.
bool Network::propagate() {
  wake_watchers();
  bool consistent = true;
  auto& [small, large] = queues_;
  for (std::size_t next_small = 0, next_large = 0; next_small < small.size() || next_large < large.size();) {
    const int index = next_small < small.size() ? small[next_small++] : large[next_large++];
    const Outlook outlook = consistent ? constraints_[index]->propagate(domains_) : Outlook::failed;
    consistent = outlook != Outlook::failed;
    if (consistent) wake_watchers();
    states_[index] = outlook == Outlook::entailed ? State::retired : State::idle;
    if (outlook != Outlook::entailed) continue;
    retired_.push_back(index);
    adjust_degrees(index, -1);
  }
  work_ += small.size() + large.size();
  small.clear();
  large.clear();
  return consistent;
}

bool Network::decide(int variable, int low, int high) {
  domains_.choose(variable, low, high);
  return propagate();
}

bool Network::exclude(int variable, int value) {
  return domains_.keep(variable, ~only_value(value)) && propagate();
}

void Network::undo_to(Mark mark) {
  domains_.undo_to(mark.changes);
  changes_seen_ = mark.changes;
  for (; retired_.size() > mark.retirements; retired_.pop_back()) {
    states_[retired_.back()] = State::idle;
    adjust_degrees(retired_.back(), 1);
  }
}

// Few values and many constraints come first. Wide variables come last, the widest first, which keeps their
// ranges balanced so that whole boxes are accepted or rejected at once.
std::optional<int> Network::choose_variable(std::span<const int> variables) const {
  constexpr double wide_cost = 1e6;
  constexpr double structure_only_cost = 1e7;
  std::optional<int> best;
  double least_cost = 0;
  for (const int variable : variables) {
    const int degree = degrees_[variable];
    if (domains_.is_fixed(variable) || (degree == 0 && !in_structure_[variable])) continue;
    const double count = domains_.count(variable);
    double cost = degree == 0 ? structure_only_cost + count : count / degree;
    if (domains_.is_wide(variable)) cost = wide_cost + 1 / count;
    if (best && cost >= least_cost) continue;
    best = variable;
    least_cost = cost;
  }
  if (!best) return best;
  for (const int watcher : watchers_[*best]) {
    const int sooner = is_retired(watcher) ? *best : constraints_[watcher]->sooner_than(*best, domains_);
    if (sooner != *best && std::ranges::binary_search(variables, sooner)) return sooner;
  }
  return best;
}

}  // namespace cluec
