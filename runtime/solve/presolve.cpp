#include "runtime/solve/presolve.h"

#include <algorithm>

#include "runtime/search/network.h"

namespace cluec {
namespace {

/// Tries single values, and removes each that propagation refutes, for as long as that keeps paying. Says
/// whether any solution may be left.
bool probe(Network& network, const Context& context) {
  constexpr int most_values_probed = 128;
  constexpr std::size_t patience_per_constraint = 8;
  const Domains& domains = network.domains();
  const std::size_t patience = patience_per_constraint * network.constraint_count();
  std::size_t last_gain = network.work();
  for (int variable = 0, in_vain = 0; in_vain < domains.size(); variable = (variable + 1) % domains.size()) {
    ++in_vain;
    if (domains.is_wide(variable) || domains.count(variable) > most_values_probed) continue;
    for (ValueMask untried = domains.mask(variable); untried != 0 && !domains.is_fixed(variable);) {
      if (network.work() - last_gain > patience) return true;
      const int value = lowest_value(untried);
      const Network::Mark mark = network.mark();
      const bool is_possible = network.decide(variable, value, value);
      network.undo_to(mark);
      if (!is_possible) {
        context.check_time();
        if (!network.exclude(variable, value)) return false;
        last_gain = network.work();
        in_vain = 0;
      }
      untried &= domains.mask(variable) & ~only_value(value);
    }
  }
  return true;
}

/// Whether the part is over variables whose sets of values go to the encoder.
bool is_over_sets(const Formulas& formulas, NodeId part) {
  const FewAtoms& atoms = formulas[part].atoms;
  return atoms.complete() && std::ranges::all_of(atoms.list(), [&](NodeId atom) {
           return formulas[atom].op == Op::variable && formulas[atom].high < mask_capacity;
         });
}

VariableId first_equal(std::vector<Foreknowledge>& known, VariableId variable) {
  while (known[variable].same_as != variable)
    variable = known[variable].same_as = known[known[variable].same_as].same_as;
  return variable;
}

/// If the part says that two variables with the same values are equal, notes that.
bool absorb_equality(const Formulas& formulas, NodeId part, std::vector<Foreknowledge>& known) {
  if (formulas[part].op != Op::equal) return false;
  const Node& left = formulas[formulas.operands(part)[0]];
  const Node& right = formulas[formulas.operands(part)[1]];
  if (left.op != Op::variable || right.op != Op::variable || left.high != right.high) return false;
  if (known[left.data].possible != known[right.data].possible) return false;
  const VariableId a = first_equal(known, left.data);
  const VariableId b = first_equal(known, right.data);
  known[std::max(a, b)].same_as = std::min(a, b);
  return true;
}

}  // namespace

std::optional<Presolved> presolve(const Puzzle& puzzle, std::span<const NodeId> formulas,
                                  const Context& context) {
  DistinctSets parts = distinct_sets(puzzle.formulas, formulas);
  // Propagation learns little from long tables of candidates, and is slow on them.
  if (!puzzle.candidate_tables.empty() || !puzzle.agents.empty()) return Presolved{.left = std::move(parts)};
  Network network(puzzle, parts, context);
  if (!network.propagate() || !probe(network, context)) return std::nullopt;

  const Domains& domains = network.domains();
  Presolved result{.known = std::vector<Foreknowledge>(puzzle.variable_count()),
                   .left{std::move(parts.sets)}};
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    const bool is_narrowed =
        !domains.is_wide(variable) && domains.count(variable) < puzzle.value_count(variable);
    result.known[variable] = {is_narrowed ? domains.mask(variable) : 0, variable};
  }
  for (std::size_t index = 0; index < parts.rest.size(); ++index) {
    const NodeId part = parts.rest[index];
    if (network.is_settled(index) && is_over_sets(puzzle.formulas, part)) continue;
    if (!absorb_equality(puzzle.formulas, part, result.known)) result.left.rest.push_back(part);
  }
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable)
    result.known[variable].same_as = first_equal(result.known, variable);
  return result;
}

}  // namespace cluec
