#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <unordered_map>

#include "runtime/search/components.h"
#include "runtime/search/cuts.h"
#include "runtime/search/search.h"

namespace cluec {
namespace {

using BigInt = boost::multiprecision::cpp_int;

constexpr std::size_t max_cache_bytes = 200 << 20;
constexpr std::size_t cache_entry_overhead = 112;
constexpr std::size_t least_steps_worth_caching = 8;

/// Counts by branching, splitting what is left into components, and remembering each component's count. The
/// stack is explicit, since it can be as deep as there are variables.
class Counter {
 public:
  Counter(Network& network, SearchPath& path, const CountLimits& limits)
      : network_(network),
        path_(path),
        limits_(limits),
        splitter_(network),
        cutting_rounds_(cutting_rounds(network)) {}

  std::optional<BigInt> count() {
    enter_branch(frames_.emplace_back(Frame{splitter_.whole()}));
    while (path_.steps() <= limits_.max_steps) {
      Frame& frame = frames_.back();
      if (frame.branch != 0 && !frame.pending.empty()) {
        count_next_part(frame);
        continue;
      }
      if (frame.branch != 0) path_.note_progress();
      frame.total += frame.branch;
      const bool capped = apply_cap(frame.total);
      if (frames_.size() == 1) return frame.total;
      if (capped) path_.skip_other_branches();
      if (path_.advance()) {
        enter_branch(frame);
      } else {
        finish_component();
      }
    }
    return std::nullopt;
  }

 private:
  struct Frame {
    Component component;
    std::size_t first_step = 0;
    BigInt total;                    // Of the finished branches.
    BigInt branch;                   // The product of this branch's finished parts.
    std::vector<Component> pending;  // Its other parts.
  };

  bool apply_cap(BigInt& count) const {
    if (!limits_.cap || count < *limits_.cap) return false;
    count = *limits_.cap;
    return true;
  }

  void enter_branch(Frame& frame) {
    frame.pending.clear();
    free_.clear();
    splitter_.split(frame.component, frame.pending, free_);
    frame.branch = 1;
    for (const int variable : free_) frame.branch *= network_.domains().count(variable);
  }

  int branching_variable(const Component& part) const {
    const int cutter =
        std::ranges::min(part.variables, {}, [&](int variable) { return cutting_rounds_[variable]; });
    return cutting_rounds_[cutter] != in_no_cut ? cutter : network_.choose_variable(part.variables).value();
  }

  void count_next_part(Frame& frame) {
    Component part = std::move(frame.pending.back());
    frame.pending.pop_back();
    const std::optional<Arrangements> free =
        part.constraints.size() == 1
            ? network_.constraint(part.constraints[0]).arrangements(network_.domains())
            : std::nullopt;
    if (free) {
      for (int picked = 0; picked < free->picked; ++picked) frame.branch *= free->choices - picked;
    } else if (const auto known = cache_.find(part.key); known != cache_.end()) {
      frame.branch *= known->second;
      if (frame.branch == 0) path_.note_failure();
    } else {
      path_.descend(branching_variable(part));
      frames_.push_back({std::move(part), path_.steps()});
    }
  }

  void finish_component() {
    Frame done = std::move(frames_.back());
    frames_.pop_back();
    frames_.back().branch *= done.total;
    // A retreat may be for another component's sake, and leaves this count unfinished.
    if (path_.is_retreating() || path_.steps() - done.first_step < least_steps_worth_caching) return;
    cache_bytes_ += done.component.key.capacity() + cache_entry_overhead;
    if (cache_bytes_ > max_cache_bytes) {
      cache_.clear();
      cache_bytes_ = 0;
    }
    cache_.emplace(std::move(done.component.key), std::move(done.total));
  }

  Network& network_;
  SearchPath& path_;
  const CountLimits& limits_;
  ComponentSplitter splitter_;
  std::vector<int> cutting_rounds_;
  std::vector<Frame> frames_;
  std::vector<int> free_;
  std::unordered_map<std::string, BigInt> cache_;
  std::size_t cache_bytes_ = 0;
};

}  // namespace

std::optional<SolutionCount> assignment_count(const SearchJob& job, const CountLimits& limits) {
  Network network(job.puzzle, distinct_sets(job.puzzle.formulas, job.statements), job.context);
  if (!network.propagate()) return SolutionCount(0);
  SearchPath path(network, job.context, job.find_dead_end);
  const std::optional<BigInt> count = Counter(network, path, limits).count();
  return count ? std::optional(SolutionCount::from_decimal(count->str())) : std::nullopt;
}

}  // namespace cluec
