#include "runtime/dialogue/variable_bits.h"

#include <algorithm>
#include <bit>
#include <set>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

// A formula nests two levels for each variable, and formulas have a greatest depth.
constexpr int max_diagram_variables = 1000;
constexpr std::size_t max_written_cases = 1'000'000;

/// A diagram stays small when variables that are spoken of together stand together. So each variable is
/// followed by those with which it shares a small formula.
std::vector<VariableId> order_of_variables(const Puzzle& puzzle) {
  const Formulas& formulas = puzzle.formulas;
  std::vector<std::set<VariableId>> partners(puzzle.variable_count());
  for (NodeId node = 0; node < formulas.size(); ++node) {
    if (!formulas[node].atoms.complete()) continue;
    for (const NodeId a : formulas[node].atoms.list()) {
      for (const NodeId b : formulas[node].atoms.list()) {
        if (formulas[a].op == Op::variable && formulas[b].op == Op::variable)
          partners[formulas[a].data].insert(formulas[b].data);
      }
    }
  }
  std::vector<VariableId> order;
  std::vector<bool> is_placed(partners.size());
  const auto place = [&](VariableId variable) {
    if (!is_placed[variable]) order.push_back(variable);
    is_placed[variable] = true;
  };
  std::size_t followed = 0;
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    for (place(variable); followed < order.size(); ++followed)
      std::ranges::for_each(partners[order[followed]], place);
  }
  return order;
}

}  // namespace

VariableBits::VariableBits(const Puzzle& puzzle)
    : first_bits_(puzzle.variable_count()), widths_(puzzle.variable_count()) {
  if (puzzle.variable_count() > max_diagram_variables)
    throw CannotBeMet(formatted("decision diagrams take at most {} unknowns", max_diagram_variables));
  for (const VariableId variable : order_of_variables(puzzle)) {
    first_bits_[variable] = bit_count();
    widths_[variable] =
        static_cast<int>(std::bit_width(static_cast<unsigned>(puzzle.value_count(variable) - 1)));
    owners_.insert(owners_.end(), widths_[variable], variable);
  }
}

Diagram VariableBits::has_value(VariableId variable, int value) const {
  Diagram matches(true);
  for (int bit = first_bit(variable) + width(variable) - 1; bit >= first_bit(variable); --bit, value /= 2)
    matches &= Diagram::bit(bit, value % 2 == 1);
  return matches;
}

Diagram VariableBits::is_below(VariableId variable, int bound) const {
  Diagram is_less;
  for (int bit = first_bit(variable) + width(variable) - 1; bit >= first_bit(variable); --bit, bound /= 2) {
    const Diagram is_clear = Diagram::bit(bit, false);
    is_less = bound % 2 == 1 ? is_clear | is_less : is_clear & is_less;
  }
  return bound > 0 ? Diagram(true) : is_less;
}

Diagram VariableBits::all_bits(std::span<const VariableId> variables) const {
  Diagram bits(true);
  for (auto variable = variables.rbegin(); variable != variables.rend(); ++variable)
    bits &= has_value(*variable, (1 << width(*variable)) - 1);
  return bits;
}

Diagram DiagramWriter::given(Diagram diagram, VariableId variable, int value) const {
  const int end = bits_.first_bit(variable) + bits_.width(variable);
  while (diagram.first_bit() < end)
    diagram = diagram.branch((value >> (end - 1 - diagram.first_bit())) % 2 == 1);
  return diagram;
}

NodeId DiagramWriter::is_within(VariableId variable, int low, int high) {
  Formulas& formulas = puzzle_.formulas;
  const NodeId node = variable_node(puzzle_, variable);
  const NodeId least = formulas.constant(low);
  if (low == high) return formulas.equal(node, least);
  return formulas.conjunction(
      {formulas.at_most(least, node), formulas.at_most(node, formulas.constant(high))});
}

NodeId DiagramWriter::formula(const Diagram& diagram) {
  Formulas& formulas = puzzle_.formulas;
  if (diagram.is_constant()) return formulas.truth(!diagram.is_empty());
  if (const auto known = written_.find(diagram.id()); known != written_.end()) return known->second.second;
  const VariableId variable = bits_.owner(diagram.first_bit());
  const int value_count = puzzle_.value_count(variable);
  size_ += value_count;
  if (size_ > max_written_cases) throw CannotBeMet("its decision diagrams are too large to write as clauses");

  std::vector<NodeId> cases;
  for (int low = 0, end = 0; low < value_count; low = end) {
    const Diagram rest = given(diagram, variable, low);
    while (end < value_count && given(diagram, variable, end).id() == rest.id()) ++end;
    cases.push_back(formulas.conjunction({is_within(variable, low, end - 1), formula(rest)}));
  }
  const NodeId written = formulas.disjunction(std::move(cases));
  written_.try_emplace(diagram.id(), diagram, written);
  return written;
}

}  // namespace cluec
