#include "runtime/search/cuts.h"

#include <numeric>
#include <utility>

namespace cluec {
namespace {

constexpr std::size_t least_layers_worth_cutting = 16;
/// Each half is counted once for every way to fix the cuts at its two ends.
constexpr double most_ways_to_fix_a_cut = 128;

class Cutter {
 public:
  explicit Cutter(Network& network)
      : network_(network),
        rounds_(network.domains().size(), in_no_cut),
        variable_visits_(rounds_.size()),
        constraint_visits_(network.constraint_count()) {}

  std::vector<int> cut_all() && {
    std::vector<int> variables(rounds_.size());
    std::iota(variables.begin(), variables.end(), 0);
    cut_each_piece(variables, 0);
    return std::move(rounds_);
  }

 private:
  using Layer = std::vector<int>;

  bool is_open(int variable) const {
    return rounds_[variable] == in_no_cut && !network_.domains().is_fixed(variable);
  }

  void add_neighbours(int variable, Layer& layer) {
    for (const int constraint : network_.watchers(variable)) {
      if (network_.is_retired(constraint) || std::exchange(constraint_visits_[constraint], visit_) == visit_)
        continue;
      for (const int other : network_.constraint(constraint).scope()) {
        if (is_open(other) && std::exchange(variable_visits_[other], visit_) != visit_)
          layer.push_back(other);
      }
    }
  }

  /// The open variables by their distance from `start`. Each layer cuts those before it from those after.
  std::vector<Layer> layers_from(int start) {
    variable_visits_[start] = ++visit_;
    std::vector<Layer> layers{{start}};
    while (true) {
      Layer next;
      for (const int variable : layers.back()) add_neighbours(variable, next);
      if (next.empty()) return layers;
      layers.push_back(std::move(next));
    }
  }

  void cut_each_piece(const std::vector<int>& variables, int round) {
    const int earlier_visits = visit_;
    for (const int variable : variables) {
      if (!is_open(variable) || variable_visits_[variable] > earlier_visits) continue;
      // The variable farthest from any other is at one end.
      const std::vector<Layer> layers = layers_from(layers_from(variable).back()[0]);
      if (layers.size() >= least_layers_worth_cutting) cut(layers, round);
    }
  }

  void cut(const std::vector<Layer>& layers, int round) {
    const Layer& middle = layers[layers.size() / 2];
    double ways = 1;
    for (const int variable : middle) ways *= network_.domains().count(variable);
    if (ways > most_ways_to_fix_a_cut) return;
    for (const int variable : middle) rounds_[variable] = round;
    std::vector<int> rest;
    for (const Layer& layer : layers) rest.insert(rest.end(), layer.begin(), layer.end());
    cut_each_piece(rest, round + 1);
  }

  Network& network_;
  std::vector<int> rounds_;
  std::vector<int> variable_visits_;  // The last walk that reached each.
  std::vector<int> constraint_visits_;
  int visit_ = 0;
};

}  // namespace

std::vector<int> cutting_rounds(Network& network) {
  return Cutter(network).cut_all();
}

}  // namespace cluec
