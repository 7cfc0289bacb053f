#include "runtime/dialogue/viewpoint.h"

#include <algorithm>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

constexpr std::size_t max_looks = 20'000;

/// The looks that are left when the viewer can tell apart those of both lists.
std::vector<Diagram> refined(const std::vector<Diagram>& first, const std::vector<Diagram>& second,
                             const Diagram& candidates) {
  if (first.size() * second.size() > max_looks)
    throw CannotBeMet(formatted("someone sees values that can look more than {} ways together", max_looks));
  std::vector<Diagram> looks;
  for (const Diagram& a : first) {
    for (const Diagram& b : second) {
      Diagram look = a & b;
      if (!(look & candidates).is_empty()) looks.push_back(std::move(look));
    }
  }
  return looks;
}

}  // namespace

Viewpoint::Viewpoint(const View& view, const Diagram& candidates, const Puzzle& puzzle,
                     const VariableBits& bits, FormulaDiagrams& diagrams) {
  std::vector<bool> is_seen(puzzle.variable_count());
  for (const NodeId seen : view) {
    const std::vector<VariableId> variables = variables_under(puzzle.formulas, seen);
    if (variables.size() == 1 && std::ssize(diagrams.cases(seen)) == puzzle.value_count(variables[0]))
      is_seen[variables[0]] = true;
  }
  std::vector<bool> is_in_window(is_seen.size());
  for (const NodeId seen : view) {
    std::vector<VariableId> variables = variables_under(puzzle.formulas, seen);
    std::erase_if(variables, [&](VariableId id) { return is_seen[id] || puzzle.is_anchored(id); });
    for (const VariableId variable : variables) is_in_window[variable] = true;
    if (!variables.empty()) look_through(diagrams.cases(seen), std::move(variables), candidates);
  }
  for (Window& window : windows_) {
    window.bits = bits.all_bits(window.variables);
    effort_ += std::ssize(window.looks) * std::ssize(window.variables) * std::ssize(window.variables);
  }

  std::vector<VariableId> unseen;
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    if (is_seen[variable] || puzzle.is_anchored(variable)) continue;
    hidden_.push_back(variable);
    if (!is_in_window[variable]) unseen.push_back(variable);
  }
  unseen_bits_ = bits.all_bits(unseen);
}

void Viewpoint::look_through(const Cases& value, std::vector<VariableId> variables,
                             const Diagram& candidates) {
  Window joined{.variables = std::move(variables)};
  for (const auto& entry : value) joined.looks.push_back(entry.second);
  std::erase_if(windows_, [&](const Window& window) {
    if (std::ranges::find_first_of(window.variables, joined.variables) == window.variables.end())
      return false;
    joined.looks = refined(window.looks, joined.looks, candidates);
    joined.variables.insert(joined.variables.end(), window.variables.begin(), window.variables.end());
    return true;
  });
  std::ranges::sort(joined.variables);
  joined.variables.erase(std::ranges::unique(joined.variables).begin(), joined.variables.end());
  windows_.push_back(std::move(joined));
}

Diagram Viewpoint::is_unsure(const Diagram& question, const Diagram& candidates) const {
  if (question.is_one_bit()) {
    // If the viewer has no sight of that bit, one pass finds where both its values are possible.
    const Diagram bit = Diagram::bit(question.first_bit());
    const Diagram other_bits = unseen_bits_.for_some(bit);
    if (other_bits != unseen_bits_) return with_look_alikes(candidates.for_some(other_bits)).for_all(bit);
  }
  return with_look_alikes(candidates.meet_for_some(question, unseen_bits_)) &
         with_look_alikes(candidates.meet_for_some(~question, unseen_bits_));
}

Diagram Viewpoint::with_look_alikes(Diagram possible) const {
  for (const Window& window : windows_) {
    Diagram widened;
    for (const Diagram& look : window.looks) widened |= look & possible.meet_for_some(look, window.bits);
    possible = std::move(widened);
  }
  return possible;
}

}  // namespace cluec
