#include "runtime/search/network.h"

#include <algorithm>
#include <numeric>

namespace cluec {
namespace {

constexpr Int max_table_cells = 1 << 15;
constexpr Int max_cells_in_all = 1 << 26;

std::vector<int> item_variables(const Puzzle& puzzle, int category) {
  std::vector<int> variables(puzzle.rows());
  std::iota(variables.begin(), variables.end(), puzzle.item_id(category, 0));
  return variables;
}

Int table_cells(const Formulas& formulas, const FewAtoms& atoms) {
  if (!atoms.complete() || atoms.count == 0) return max_magnitude;
  Int cells = 1;
  for (const NodeId atom : atoms.list()) cells *= formulas[atom].high + 1;
  return cells;
}

}  // namespace

Network::Network(const Puzzle& puzzle, std::span<const NodeId> statements, const Context& context)
    : puzzle_(puzzle), permutation_count_(std::max(0, puzzle.category_count() - 1)) {
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    domains_.add(puzzle.value_count(variable));
    if (puzzle.is_anchored(variable)) domains_.keep(variable, only_value(puzzle.index_of(variable)));
  }
  for (int category = 0; category < puzzle.category_count(); ++category) {
    if (category != puzzle.anchor()) add(permutation_constraint(item_variables(puzzle, category)));
  }
  std::vector<NodeId> parts;
  for (const NodeId statement : statements)
    std::ranges::copy(conjuncts(puzzle.formulas, statement), std::back_inserter(parts));
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  for (const NodeId part : parts) {
    context.check_time();
    add_statement(part);
  }
  watchers_.resize(domains_.size());
  degrees_.resize(domains_.size());
}

int Network::variable_of_atom(NodeId atom) {
  const Formulas& formulas = puzzle_.formulas;
  if (formulas[atom].op == Op::variable) return formulas[atom].data;
  if (const auto known = place_variables_.find(atom); known != place_variables_.end()) return known->second;
  const Node& item = formulas[formulas.operands(atom)[0]];
  const int row =
      item.is_constant() ? puzzle_.item_id(puzzle_.anchor(), static_cast<int>(item.low)) : item.data;
  const int category = puzzle_.category_of(formulas[formulas.operands(atom)[1]].data);
  const int place = domains_.add(puzzle_.rows());
  place_nodes_.push_back(atom);
  add(place_constraint(place, row, item_variables(puzzle_, category)));
  return place_variables_[atom] = place;
}

void Network::add_statement(NodeId statement) {
  const Formulas& formulas = puzzle_.formulas;
  const Int cells = table_cells(formulas, formulas[statement].atoms);
  const bool affordable = cells <= max_table_cells && (tabulated_cells_ += cells) <= max_cells_in_all;
  if (const auto table = affordable ? tabulate(formulas, statement) : std::nullopt) {
    std::vector<int> variables;
    for (const NodeId atom : table->atoms) variables.push_back(variable_of_atom(atom));
    add(table_constraint(std::move(variables), *table));
  } else {
    add(formula_constraint(formulas, statement, [&](NodeId atom) { return variable_of_atom(atom); }));
  }
}

void Network::add(std::unique_ptr<Constraint> constraint) {
  const int index = constraint_count();
  watchers_.resize(domains_.size());
  degrees_.resize(domains_.size());
  for (const int variable : constraint->scope()) watchers_[variable].push_back(index);
  constraints_.push_back(std::move(constraint));
  states_.push_back(State::queued);
  queue_.push_back(index);
  adjust_degrees(index, 1);
}

void Network::adjust_degrees(int constraint, int change) {
  if (is_permutation(constraint)) return;
  for (const int variable : constraints_[constraint]->scope()) degrees_[variable] += change;
}

void Network::wake_watchers() {
  for (; changes_seen_ < domains_.change_count(); ++changes_seen_) {
    for (const int watcher : watchers_[domains_.changed_variable(changes_seen_)]) {
      if (states_[watcher] != State::idle) continue;
      states_[watcher] = State::queued;
      queue_.push_back(watcher);
    }
  }
}

bool Network::propagate() {
  wake_watchers();
  bool consistent = true;
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const int index = queue_[next];
    const Outlook outlook = consistent ? constraints_[index]->propagate(domains_) : Outlook::failed;
    consistent = outlook != Outlook::failed;
    if (consistent) wake_watchers();
    states_[index] = outlook == Outlook::entailed ? State::retired : State::idle;
    if (outlook != Outlook::entailed) continue;
    retired_.push_back(index);
    adjust_degrees(index, -1);
  }
  queue_.clear();
  return consistent;
}

bool Network::decide(int variable, int low, int high) {
  domains_.choose(variable, low, high);
  return propagate();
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
  constexpr double permutation_only_cost = 1e7;
  std::optional<int> best;
  double least_cost = 0;
  for (const int variable : variables) {
    const int degree = degrees_[variable];
    if (domains_.is_fixed(variable) || (degree == 0 && variable >= puzzle_.item_count())) continue;
    const double count = domains_.count(variable);
    double cost = degree == 0 ? permutation_only_cost + count : count / degree;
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
