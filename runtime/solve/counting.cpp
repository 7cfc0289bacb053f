#include "runtime/solve/counting.h"

#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "compiler/evaluate.h"
#include "runtime/search/network.h"
#include "runtime/solve/matching.h"
#include "runtime/solve/quotas.h"
#include "runtime/solve/totals.h"

namespace cluec {
namespace {

constexpr int longest_range_tried = 20'000;

class CountingReasoner {
 public:
  CountingReasoner(const Puzzle& puzzle, const Domains& domains, const Context& context)
      : puzzle_(puzzle),
        domains_(domains),
        context_(context),
        evaluator_(puzzle.formulas),
        trial_(puzzle.variable_count()) {}

  CountingResult reason(const DistinctSets& parts) && {
    for (const NodeId part : parts.rest) {
      if (const auto variable = sole_variable(puzzle_.formulas, part)) own_parts_[*variable].push_back(part);
    }
    for (const OneEach& one_each : puzzle_.structure) fit_structure(one_each);
    for (const DistinctSet& set : parts.sets) fit_set(set);
    fit_quotas(quotas_in(puzzle_.formulas, parts.rest));
    for (const NodeId part : parts.rest) factorise(part);
    if (!result_.is_impossible) add_up(totals_in(puzzle_.formulas, parts.rest, domains_));
    return std::move(result_);
  }

 private:
  /// One go at matching. The askers' placements must not overlap.
  struct Fitting {
    Matching matching;
    std::vector<int> needs;
    std::vector<VariableId> variables;  // In step with the needs, if each asker is one variable.
    std::vector<Placement> links;

    int add_asker(int need) {
      needs.push_back(need);
      return matching.add_asker(need);
    }
    void link(int asker, int holder, Placement placement) {
      matching.link(asker, holder);
      links.push_back(placement);
    }
  };

  /// Readies the evaluator for the nodes that are about this variable alone.
  void suppose(Placement placement) {
    trial_[placement.variable] = placement.value;
    evaluator_.load(trial_);
  }

  /// Its open values, or nothing for a wide one with more than `enough`. Propagation keeps only the range of
  /// such a variable, so the values are tried here against the parts that are about it alone.
  std::optional<std::vector<Placement>> few_placements(VariableId variable, std::size_t enough) {
    if (domains_.count(variable) > longest_range_tried) return std::nullopt;
    if (!domains_.is_wide(variable)) return placements_of(variable, domains_);
    std::vector<Placement> placements;
    for (int value = domains_.low(variable); value <= domains_.high(variable); ++value) {
      suppose({variable, value});
      if (std::ranges::all_of(own_parts_[variable], [&](NodeId part) { return evaluator_.holds(part); }))
        placements.push_back({variable, value});
      if (placements.size() > enough) return std::nullopt;
    }
    return placements;
  }

  /// Each variable needs a value, which then has no room for another. `holder_of` gives the exceptions.
  void fit_variables(Fitting& fitting, const Rivals& rivals, std::map<Int, int> holder_of) {
    for (const auto& [variable, shift] : rivals) {
      // One with more values than it has rivals always finds room.
      const auto placements = few_placements(variable, rivals.size());
      if (!placements) continue;
      const int asker = fitting.add_asker(1);
      fitting.variables.push_back(variable);
      for (const Placement placement : *placements) {
        const auto [holder, is_new] = holder_of.try_emplace(placement.value + shift);
        if (is_new) holder->second = fitting.matching.add_holder(1);
        fitting.link(asker, holder->second, placement);
      }
    }
    conclude(fitting);
  }

  void fit_structure(const OneEach& one_each) {
    Fitting fitting;
    Rivals rivals;
    for (const VariableId variable : one_each.variables) rivals.push_back({variable});
    const int left_out = fitting.matching.add_holder(static_cast<int>(rivals.size()) - one_each.value_count);
    fit_variables(fitting, rivals, {{one_each.value_count, left_out}});
    if (std::ssize(rivals) == one_each.value_count) groups_.push_back(std::move(rivals));
  }

  void fit_set(const DistinctSet& set) {
    Fitting fitting;
    Rivals rivals;
    for (const auto& [node, shift] : set.members) {
      if (puzzle_.formulas[node].op == Op::variable) rivals.push_back({puzzle_.formulas[node].data, shift});
    }
    fit_variables(fitting, rivals, {});
    groups_.push_back(std::move(rivals));
  }

  /// If the part says what a product comes to, each factor must divide that.
  void factorise(NodeId part) {
    const Formulas& formulas = puzzle_.formulas;
    if (formulas[part].op != Op::equal || formulas[formulas.operands(part)[0]].op != Op::product) return;
    const Node& product = formulas[formulas.operands(part)[1]];
    if (product.is_constant() && product.low != 0) keep_divisors(formulas.operands(part)[0], product.low);
  }

  void keep_divisors(NodeId factor, Int product) {
    const Node& node = puzzle_.formulas[factor];
    if (node.op == Op::product) {
      for (const NodeId operand : puzzle_.formulas.operands(factor)) keep_divisors(operand, product);
      return;
    }
    const std::optional<VariableId> variable = sole_variable(puzzle_.formulas, factor);
    if (!variable || result_.is_impossible || domains_.count(*variable) > longest_range_tried) return;
    for (const Placement placement : placements_of(*variable, domains_)) {
      suppose(placement);
      const Int value = evaluator_.value(factor);
      if (value == 0 || product % value != 0) result_.excluded.push_back(placement);
    }
  }

  void add_up(const std::vector<Total>& totals) {
    CountingResult bounded = bound_totals(puzzle_.formulas, totals, groups_);
    result_.excluded.insert(result_.excluded.end(), bounded.excluded.begin(), bounded.excluded.end());
    result_.costly = std::move(bounded.costly);
    if (bounded.is_impossible || totals_disagree(totals, groups_, domains_))
      result_ = {.is_impossible = true};
  }

  void fit_quotas(Quotas quotas) {
    if (quotas.at_most.empty()) return;
    std::set<VariableId> counted;
    for (const Quota& quota : quotas.at_most) {
      for (const Placement placement : quota.placements) counted.insert(placement.variable);
    }
    std::vector<Quota> one_value_each;
    for (const VariableId variable : counted) {
      if (!domains_.is_wide(variable)) one_value_each.push_back({1, placements_of(variable, domains_)});
    }
    // Where rows and columns both have quotas, the order decides which of them ask and which hold.
    for (int turn = 0; turn < 2; ++turn) {
      fit_each_to_each(one_value_each, quotas.at_most);
      fit_each_to_each(quotas.at_least, quotas.at_most);
      std::ranges::reverse(quotas.at_least);
    }
    fit_each_to_each(quotas.at_least, one_value_each);
  }

  /// Takes the first lower bounds that do not overlap, and holds them against the upper bounds across them.
  void fit_each_to_each(const std::vector<Quota>& at_least, const std::vector<Quota>& at_most) {
    Fitting fitting;
    std::map<Placement, int> asker_of;
    for (const Quota& quota : at_least) {
      if (std::ranges::any_of(quota.placements, [&](Placement one) { return asker_of.contains(one); }))
        continue;
      const int asker = fitting.add_asker(quota.bound);
      for (const Placement placement : quota.placements) asker_of[placement] = asker;
    }
    const auto link = [&](Placement placement, int holder) {
      const auto found = asker_of.find(placement);
      if (found == asker_of.end()) return;
      if (domains_.has(placement.variable, placement.value)) fitting.link(found->second, holder, placement);
      asker_of.erase(found);
    };
    for (const Quota& quota : at_most) {
      if (!spans_askers(quota, asker_of)) continue;
      const int holder = fitting.matching.add_holder(quota.bound);
      for (const Placement placement : quota.placements) link(placement, holder);
    }
    const int unlimited = fitting.matching.add_holder(INT_MAX);
    while (!asker_of.empty()) link(asker_of.begin()->first, unlimited);
    conclude(fitting);
  }

  static bool spans_askers(const Quota& quota, const std::map<Placement, int>& asker_of) {
    std::optional<int> first;
    return std::ranges::any_of(quota.placements, [&](Placement placement) {
      const auto found = asker_of.find(placement);
      if (found == asker_of.end()) return false;
      if (!first) first = found->second;
      return first != found->second;
    });
  }

  void conclude(Fitting& fitting) {
    context_.check_time();
    if (result_.is_impossible) return;
    const std::optional<Matching::Deficit> deficit = fitting.matching.fill();
    if (!deficit) {
      for (const int link : fitting.matching.unusable_links())
        result_.excluded.push_back(fitting.links[link]);
      return;
    }
    Shortage shortage{.room = deficit->supply};
    for (const int asker : deficit->askers) {
      shortage.needed += fitting.needs[asker];
      if (!fitting.variables.empty()) shortage.variables.push_back(fitting.variables[asker]);
    }
    result_ = {.is_impossible = true, .shortage = std::move(shortage)};
  }

  const Puzzle& puzzle_;
  const Domains& domains_;
  const Context& context_;
  Evaluator evaluator_;
  Solution trial_;
  std::map<VariableId, std::vector<NodeId>> own_parts_;
  std::vector<Rivals> groups_;
  CountingResult result_;
};

}  // namespace

std::optional<VariableId> sole_variable(const Formulas& formulas, NodeId node) {
  const FewAtoms& atoms = formulas[node].atoms;
  if (atoms.count != 1 || formulas[atoms.ids[0]].op != Op::variable) return std::nullopt;
  return formulas[atoms.ids[0]].data;
}

std::vector<Placement> placements_of(VariableId variable, const Domains& domains) {
  std::vector<Placement> placements;
  for (int value = domains.low(variable); value <= domains.high(variable); ++value) {
    if (domains.has(variable, value)) placements.push_back({variable, value});
  }
  return placements;
}

CountingResult reason_by_counting(const Puzzle& puzzle, std::span<const NodeId> formulas,
                                  const Context& context) {
  const DistinctSets parts = distinct_sets(puzzle.formulas, formulas);
  Network network(puzzle, parts, context);
  if (network.propagate()) return CountingReasoner(puzzle, network.domains(), context).reason(parts);
  // Propagation does some counting of its own. Without the sets, it may leave the shortage to be seen.
  Network without_sets(puzzle, {.rest = parts.rest}, context);
  if (!without_sets.propagate()) return {.is_impossible = true};
  return {.is_impossible = true,
          .shortage = CountingReasoner(puzzle, without_sets.domains(), context).reason(parts).shortage};
}

}  // namespace cluec
