#include "runtime/search/components.h"

#include <numeric>

namespace cluec {
namespace {

constexpr int no_part = -1;

}  // namespace

ComponentSplitter::ComponentSplitter(Network& network)
    : network_(network), leaders_(network.domains().size()), part_of_leader_(network.domains().size()) {}

Component ComponentSplitter::whole() const {
  Component whole{std::vector<int>(network_.domains().size()), std::vector<int>(network_.constraint_count())};
  std::iota(whole.variables.begin(), whole.variables.end(), 0);
  std::iota(whole.constraints.begin(), whole.constraints.end(), 0);
  return whole;
}

int ComponentSplitter::leader(int variable) {
  while (leaders_[variable] != variable) variable = leaders_[variable] = leaders_[leaders_[variable]];
  return variable;
}

void ComponentSplitter::join_live_constraints(const Component& component) {
  live_.clear();
  residue_.key.clear();
  for (const int index : component.constraints) {
    if (network_.is_retired(index)) continue;
    residue_.variables.clear();
    residue_.add_to_key(index + 1);
    network_.constraint(index).add_residue(network_.domains(), residue_);
    const int first = leader(residue_.variables.at(0));
    for (const int variable : residue_.variables) leaders_[leader(variable)] = first;
    live_.push_back({index, first, residue_.key.size()});
  }
}

void ComponentSplitter::split(const Component& component, std::vector<Component>& parts,
                              std::vector<int>& free) {
  for (const int variable : component.variables) {
    leaders_[variable] = variable;
    part_of_leader_[variable] = no_part;
  }
  join_live_constraints(component);

  const std::size_t first_part = parts.size();
  std::size_t key_begin = 0;
  for (const auto& [index, variable, key_end] : live_) {
    int& part = part_of_leader_[leader(variable)];
    if (part == no_part) {
      part = static_cast<int>(parts.size());
      parts.emplace_back();
    }
    parts[part].constraints.push_back(index);
    parts[part].key.append(residue_.key, key_begin, key_end - key_begin);
    key_begin = key_end;
  }
  for (const int variable : component.variables) {
    if (network_.domains().is_fixed(variable)) continue;
    const int part = part_of_leader_[leader(variable)];
    (part == no_part ? free : parts[part].variables).push_back(variable);
  }
  for (std::size_t part = first_part; part < parts.size(); ++part) {
    residue_.key.assign(1, '\0');
    for (const int variable : parts[part].variables) {
      residue_.add_to_key(variable);
      residue_.add_to_key(network_.domains().mask(variable));
    }
    parts[part].key += residue_.key;
  }
}

}  // namespace cluec
