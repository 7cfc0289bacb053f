#include "runtime/search/search_path.h"

#include <algorithm>
#include <bit>

namespace cluec {
namespace {

// The first question pays for encoding the puzzle, so it is put off longest.
constexpr std::size_t first_patience = 4000;
constexpr std::size_t least_patience = 200;
constexpr std::size_t steps_between_clock_checks = 64;

}  // namespace

SearchPath::SearchPath(Network& network, const Context& context, DeadEndFinder find_dead_end)
    : network_(network),
      context_(context),
      find_dead_end_(std::move(find_dead_end)),
      patience_(first_patience) {}

void SearchPath::descend(int variable) {
  const Domains& domains = network_.domains();
  levels_.push_back({network_.mark(), domains.is_wide(variable) ? first_values(2) : domains.mask(variable)});
  decisions_.push_back({variable});
}

void SearchPath::take_branch(Level& level, Decision& decision) const {
  const int branch = lowest_value(level.untried);
  level.untried &= level.untried - 1;
  decision.low = decision.high = branch;
  if (!network_.domains().is_wide(decision.variable)) return;
  const int low = network_.domains().low(decision.variable);
  const int high = network_.domains().high(decision.variable);
  const int middle = low + static_cast<int>(std::bit_floor(static_cast<unsigned>(high - low)));
  decision.low = branch == 0 ? low : middle;
  decision.high = branch == 0 ? middle - 1 : high;
}

bool SearchPath::advance() {
  Level& level = levels_.back();
  Decision& decision = decisions_.back();
  if (dead_end_ == depth()) dead_end_.reset();
  network_.undo_to(level.mark);
  while (level.untried != 0 && !dead_end_) {
    if (++steps_ % steps_between_clock_checks == 0) context_.check_time();
    take_branch(level, decision);
    if (network_.decide(decision.variable, decision.low, decision.high)) return true;
    network_.undo_to(level.mark);
    note_failure();
  }
  levels_.pop_back();
  decisions_.pop_back();
  return false;
}

void SearchPath::note_failure() {
  if (++failures_ < patience_ || !find_dead_end_) return;
  failures_ = 0;
  dead_end_ = find_dead_end_(network_, std::span(decisions_).first(depth() - 1));
  // A question that saves little was not worth its time.
  constexpr std::size_t levels_worth_skipping = 3;
  const bool helped = dead_end_ && *dead_end_ + levels_worth_skipping <= depth();
  patience_ = helped ? std::max(least_patience, patience_ / 2) : patience_ * 2;
}

}  // namespace cluec
