#include <algorithm>
#include <map>
#include <numeric>

#include "grammar/text/formatted.h"
#include "runtime/dialogue/audience.h"
#include "runtime/dialogue/view_tables.h"

namespace cluec {
namespace {

constexpr std::size_t max_bytes = 600 << 20;

/// Whether an agent knows something, in each class of their view.
struct Verdict {
  enum State : std::uint8_t { empty, knows, unsure };

  const Partition* partition = nullptr;
  std::vector<State> states;
  std::vector<Candidate> witnesses;  // One for each class that is not empty.

  bool holds(Candidate candidate) const { return states[partition->class_of[candidate]] == knows; }
  std::size_t bytes() const { return states.size() + witnesses.size() * sizeof(Candidate); }
};

class ListingAudience final : public Audience {
 public:
  ListingAudience(const Opening& opening, CandidateList list)
      : formulas_(opening.puzzle.formulas),
        views_(opening.views),
        list_(std::move(list)),
        tables_(formulas_, list_),
        all_(list_.size()) {
    std::iota(all_.begin(), all_.end(), 0);
    remaining_ = all_;
  }

  bool announce(NodeId statement) override {
    announcements_.push_back(judge(statement));
    std::size_t kept = 0;
    evaluate(statement, remaining_, [&](auto batch, auto truths) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        remaining_[kept] = batch[i];
        kept += truths[i];
      }
    });
    const bool changed = kept < remaining_.size();
    remaining_.resize(kept);
    return changed;
  }

  bool has_candidates() override { return !remaining_.empty(); }
  std::optional<SolutionCount> remaining(bool) override { return remaining_.size(); }
  NodeId lower(NodeId formula) override { return tables_.lower(judge(formula)); }

  std::vector<NodeId> lowered_announcements(bool exact) override {
    if (!exact) return tables_.lower_together(announcements_, remaining_);
    std::vector<NodeId> lowered(announcements_.size());
    std::ranges::transform(announcements_, lowered.begin(),
                           [&](const JudgedFormula& judged) { return tables_.lower(judged); });
    return lowered;
  }

 private:
  void spend(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ <= max_bytes) return;
    throw CannotBeMet(formatted("its {} candidates in {} different views pass {} MiB", all_.size(),
                                partitions_.size(), max_bytes >> 20));
  }

  const Partition& partition(const View& view) {
    const auto [entry, is_new] = partitions_.try_emplace(view);
    if (is_new) {
      spend(all_.size() * sizeof(std::uint32_t));
      entry->second = partition_by(view, formulas_, list_, all_);
    }
    return entry->second;
  }

  void evaluate(NodeId formula, std::span<const Candidate> candidates,
                const CandidateList::BatchVisitor& visit) {
    const auto fill = [&](NodeId knowledge, std::span<const Candidate> batch, std::int64_t* column) {
      const Verdict& known = verdict(knowledge);
      for (const Candidate candidate : batch) *column++ = known.holds(candidate);
    };
    list_.evaluate(formula, candidates, fill, visit);
  }

  const Verdict& verdict(NodeId knowledge) {
    if (const auto known = verdicts_.find(knowledge); known != verdicts_.end()) return known->second;
    Verdict found = find_verdict(knowledge);
    spend(found.bytes());
    return verdicts_[knowledge] = std::move(found);
  }

  Verdict find_verdict(NodeId knowledge) {
    const Node& node = formulas_[knowledge];
    const std::vector<Candidate>& candidates = node.op == Op::knew ? all_ : remaining_;
    const Partition& classes = partition(views_.of(node));
    Verdict verdict{&classes, std::vector<Verdict::State>(classes.class_count)};
    // Says whether the candidate is the first of its class.
    const auto meet = [&](Candidate candidate, Verdict::State& state) {
      if (state != Verdict::empty) return false;
      state = Verdict::knows;
      verdict.witnesses.push_back(candidate);
      return true;
    };
    if (node.operand_count == 0) {
      for (const Candidate candidate : candidates) {
        Verdict::State& state = verdict.states[classes.class_of[candidate]];
        if (!meet(candidate, state)) state = Verdict::unsure;
      }
      return verdict;
    }
    const auto first_values = std::make_unique_for_overwrite<std::int64_t[]>(classes.class_count);
    evaluate(formulas_.operands(knowledge)[0], candidates, [&](auto batch, auto values) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        const std::uint32_t view = classes.class_of[batch[i]];
        if (meet(batch[i], verdict.states[view])) first_values[view] = values[i];
        if (first_values[view] != values[i]) verdict.states[view] = Verdict::unsure;
      }
    });
    return verdict;
  }

  /// Only what was known at the opening outlasts a moment.
  void forget_the_present() {
    std::erase_if(verdicts_, [&](const auto& entry) {
      const bool stale = formulas_[entry.first].op == Op::knows;
      if (stale) bytes_ -= entry.second.bytes();
      return stale;
    });
  }

  JudgedFormula judge(NodeId formula) {
    forget_the_present();
    JudgedFormula judged{formula};
    for (const NodeId node : nodes_under(formulas_, {&formula, 1}, true)) {
      if (!formulas_[node].is_knowledge()) continue;
      const Verdict& known = verdict(node);
      const auto knowing =
          std::ranges::count_if(known.witnesses, [&](Candidate witness) { return known.holds(witness); });
      Finding& finding =
          judged.findings[node] = {known.partition, 2 * knowing <= std::ssize(known.witnesses)};
      std::ranges::copy_if(known.witnesses, std::back_inserter(finding.witnesses),
                           [&](Candidate witness) { return known.holds(witness) == finding.truth; });
      spend(finding.witnesses.capacity() * sizeof(Candidate));
    }
    return judged;
  }

  Formulas& formulas_;
  const Views& views_;
  CandidateList list_;
  ViewTables tables_;
  std::vector<Candidate> all_;
  std::vector<Candidate> remaining_;
  std::map<View, Partition> partitions_;
  std::map<NodeId, Verdict> verdicts_;
  std::vector<JudgedFormula> announcements_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::unique_ptr<Audience> listing_audience(const Opening& opening) {
  return std::make_unique<ListingAudience>(
      opening, CandidateList::of(opening.puzzle, opening.constraints, opening.context));
}

}  // namespace cluec
