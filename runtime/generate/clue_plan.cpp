#include "runtime/generate/clue_plan.h"

#include <algorithm>
#include <numeric>

#include "compiler/lower.h"
#include "grammar/text/formatted.h"
#include "runtime/search/grid/search.h"
#include "runtime/search/grid/sieve.h"

namespace cluec {
namespace {

constexpr int most_items_for_one_sieve = 48;
/// A quick search spares the grader most of its questions.
constexpr int dead_ends_before_grading = 50;

std::string size_name(GridSize size) {
  return formatted("{}x{}", size.rows, size.categories - 1);
}

/// The anchor, and the categories from `begin` up to `end`.
FilledGrid block_of(const FilledGrid& whole, int begin, int end) {
  const int rows = whole.size.rows;
  std::vector<int> item_rows(whole.rows.begin(), whole.rows.begin() + rows);
  item_rows.insert(item_rows.end(), whole.rows.begin() + begin * rows, whole.rows.begin() + end * rows);
  return {rows, std::move(item_rows)};
}

[[noreturn]] void cannot_pin(const CluePlan& plan) {
  const GridSize size = plan.solution.size;
  throw CannotBeMet(formatted("{} clues cannot pin down a {} grid{}; add another kind, such as `at`",
                              quote_kinds(plan.deck.mix()), size_name(size),
                              proof_for(size) == ProofMethod::propagation ? " by propagation alone" : ""));
}

/// Collects clues for each block, and puts them through the given sieves.
GridClues clues_by_block(const CluePlan& plan, std::initializer_list<ProofMethod> sieves) {
  const GridSize size = plan.solution.size;
  const int blocks = block_count(plan.deck.mix(), size);
  GridClues all;
  for (int block = 0; block < blocks; ++block) {
    const int before = (size.categories - 1) * block / blocks;
    const FilledGrid part =
        block_of(plan.solution, 1 + before, 1 + (size.categories - 1) * (block + 1) / blocks);
    std::optional<GridClues> clues =
        collect_clues(plan.deck, part, proof_for(size), plan.random, plan.context);
    if (!clues) cannot_pin(plan);
    for (const ProofMethod proof : sieves) clues = drop_spare_clues(*clues, part, proof, plan.context);
    for (GridClue clue : *clues) {
      for (int& item : clue.items) item += item < size.rows ? 0 : before * size.rows;
      all.push_back(clue);
    }
  }
  return all;
}

/// One try at a level.
class GradedAttempt {
 public:
  GradedAttempt(const CluePlan& plan, Puzzle declarations, Difficulty level)
      : plan_(plan), puzzle_(std::move(declarations)), grader_(puzzle_, plan.context), level_(level) {}

  std::optional<GridClues> run() {
    return level_ == Difficulty::expert ? beyond_the_rules() : within_the_rules();
  }

 private:
  std::optional<GridClues> beyond_the_rules() {
    for (const GridClue& clue : clues_by_block(plan_, {ProofMethod::search})) add(clue);
    if (grader_.solves(Difficulty::hard, all_)) return std::nullopt;
    return clues_;
  }

  std::optional<GridClues> within_the_rules() {
    for (const GridClue& clue : clues_by_block(plan_, {})) add(clue);
    if (!top_up()) return std::nullopt;
    const std::vector<int> kept = sift();
    if (level_ != Difficulty::easy && grader_.solves(level_below(level_), kept)) return std::nullopt;
    return select_clues(clues_, kept);
  }

  void add(const GridClue& clue) {
    clues_.push_back(clue);
    all_.push_back(grader_.add_clue(lower_statement(puzzle_, plan_.deck.term(puzzle_, clue))));
  }

  /// Adds clues until the level's rules are enough.
  bool top_up() {
    constexpr int most_rounds = 8;
    for (int round = 0; !grader_.solves(level_, all_); ++round) {
      if (round == most_rounds) return false;
      for (std::size_t draws = clues_.size() / 4 + 1; draws > 0; --draws) {
        if (const auto clue = plan_.deck.draw(plan_.solution, plan_.random)) add(*clue);
      }
    }
    return true;
  }

  std::vector<int> sift() {
    GridPropagator grid(plan_.solution.size);
    RivalSearch search(grid, plan_.solution.rows);
    return sift_clues(grid, clues_, [&](int index, std::span<const int> kept) {
      plan_.context.check_time();
      if (search.find(&clues_[index], dead_ends_before_grading).value_or(false)) return true;
      std::vector<int> others(kept.begin(), kept.end());
      others.insert(others.end(), all_.begin() + index + 1, all_.end());
      return !grader_.solves(level_, others);
    });
  }

  const CluePlan& plan_;
  Puzzle puzzle_;
  Grader grader_;
  Difficulty level_;
  GridClues clues_;
  std::vector<int> all_;  // The index of each clue.
};

}  // namespace

ProofMethod proof_for(GridSize size) {
  return std::max(size.rows, size.categories - 1) <= most_for_search ? ProofMethod::search
                                                                     : ProofMethod::propagation;
}

int block_count(const ClueMix& mix, GridSize size) {
  if (proof_for(size) == ProofMethod::propagation) return 1;
  long weight = 0;
  long reach = 0;
  for (const WeightedKind& each : mix) {
    weight += each.weight;
    reach += static_cast<long>(each.weight) * each.kind->reach;
  }
  const int widest = std::max(2, static_cast<int>(reach / weight / size.rows));
  return (size.categories - 2) / widest + 1;
}

GridClues CluePlan::minimal_clues() const {
  if (proof_for(solution.size) == ProofMethod::propagation)
    return clues_by_block(*this, {ProofMethod::propagation});
  if (solution.size.items() <= most_items_for_one_sieve) return clues_by_block(*this, {ProofMethod::search});
  // A cheap sieve first leaves few questions for the search, and a puzzle that is quick to prove.
  return clues_by_block(*this, {ProofMethod::propagation, ProofMethod::search});
}

GridClues CluePlan::graded_clues(const Puzzle& declarations, Difficulty level) const {
  // The higher levels are rare on small grids, where tries are cheap.
  const int most_tries = 20 + 1'000'000 / (solution.size.items() * solution.size.items() + 250);
  for (int tries = 0; tries < most_tries; ++tries) {
    if (auto clues = GradedAttempt(*this, declarations, level).run()) return *std::move(clues);
  }
  throw CannotBeMet(
      formatted("found no {} puzzle of size {} with these clues in {} tries; try {} or other clues",
                difficulty_name(level), size_name(solution.size), most_tries,
                level == Difficulty::easy ? "a higher level" : "a larger size, a lower level"));
}

}  // namespace cluec
