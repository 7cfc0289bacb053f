// Agents that are declared by `every`, and `says whether`, against a direct reading of the manual.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

#include "compiler/write_source.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/solve/solve.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr int child_count = 4;
const std::array<std::string, child_count> children{"Ann", "Bob", "Cy", "Di"};

/// About a case, in which bit i says that child i is muddy.
struct Remark {
  std::string text;
  std::function<bool(unsigned)> holds;
};

class Playground {
 public:
  explicit Playground(int seed) : random_(seed), cases_(1U << child_count) {
    std::iota(cases_.begin(), cases_.end(), 0U);
    const bool is_in_a_line = random_.below(2) == 0;
    source_ = "set child: Ann, Bob, Cy, Di\nflag muddy(child)\ndefine sure(c): c knows muddy(c)\n";
    source_ += is_in_a_line ? "every c in child: c sees each(d in child where d <= c: muddy(d))\n"
                            : "every c in child: c sees each(d in child where d != c: muddy(d))\n";
    for (int child = 0; child < child_count; ++child) {
      const unsigned seen = is_in_a_line ? (2U << child) - 1 : ~(1U << child);
      for (const unsigned mud : cases_) views_[child].push_back(mud & seen);
    }
    for (int count = 2 + random_.below(2); count > 0; --count) announce();
  }

  const std::string& source() const { return source_; }
  const std::vector<unsigned>& cases() const { return cases_; }

 private:
  bool knows_whether(int child, const Remark& remark, unsigned mud) const {
    return std::ranges::all_of(cases_, [&](unsigned other) {
      return views_[child][other] != views_[child][mud] || remark.holds(other) == remark.holds(mud);
    });
  }

  static Remark muddy(int child) {
    return {"muddy(" + children[child] + ")", [=](unsigned mud) { return (mud >> child & 1U) == 1; }};
  }

  Remark remark(int depth) {
    const int child = random_.below(child_count);
    const int least = 1 + random_.below(3);
    const auto count_sure = [this](unsigned mud) {
      int count = 0;
      for (int c = 0; c < child_count; ++c) count += knows_whether(c, muddy(c), mud) ? 1 : 0;
      return count;
    };
    switch (random_.below(depth > 0 ? 5 : 2)) {
      case 0: return muddy(child);
      case 1:
        return {"count(c in child: muddy(c)) >= " + std::to_string(least),
                [=](unsigned mud) { return std::popcount(mud) >= least; }};
      case 2:
        return {"some c in child: c doesn't know muddy(c)",
                [=](unsigned mud) { return count_sure(mud) < child_count; }};
      case 3:
        return {"count(k in child: sure(k)) >= " + std::to_string(least),
                [=](unsigned mud) { return count_sure(mud) >= least; }};
      default: {
        const Remark inner = remark(depth - 1);
        return {children[child] + " doesn't know whether (" + inner.text + ")",
                [=, this](unsigned mud) { return !knows_whether(child, inner, mud); }};
      }
    }
  }

  void announce() {
    const Remark said = remark(1);
    const int speaker = random_.below(child_count);
    const bool says_whether = random_.below(2) == 0;
    source_ += says_whether ? children[speaker] + " says whether (" + said.text + ")\n" : said.text + "\n";
    std::vector<unsigned> kept;
    auto views = views_;
    for (const unsigned mud : cases_) {
      if (says_whether ? knows_whether(speaker, said, mud) : said.holds(mud)) kept.push_back(mud);
      for (std::vector<unsigned>& view : views)
        view[mud] = view[mud] * 2 + (says_whether && said.holds(mud) ? 1 : 0);
    }
    cases_ = kept;
    views_ = views;
  }

  Random random_;
  std::string source_;
  std::vector<unsigned> cases_;
  std::array<std::vector<unsigned>, child_count> views_;  // A child cannot tell apart cases with one view.
};

std::vector<unsigned> cases_of(const PlayedPuzzle& puzzle) {
  std::vector<unsigned> cases;
  for (const Solution& solution : listed_solutions(puzzle)) {
    cases.push_back(0);
    for (int child = 0; child < child_count; ++child)
      cases.back() |= solution[puzzle.variable_of_unknown(child)] << child;
  }
  std::ranges::sort(cases);
  return cases;
}

TEST(WiderDialogues, LeaveTheCasesThatAnIndependentInterpreterLeaves) {
  int telling = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const Playground playground(seed);
    SCOPED_TRACE(playground.source());
    const Puzzle puzzle = puzzle_from(playground.source());
    const PlayedPuzzle played = play_dialogue(puzzle, {}).puzzle;
    ASSERT_EQ(cases_of(played), playground.cases());
    ASSERT_EQ(count_dimacs_models(played), playground.cases().size());
    ASSERT_EQ(cases_of(play_dialogue(puzzle_from(puzzle_source(puzzle)), {}).puzzle), playground.cases());
    telling += playground.cases().empty() ? 0 : 1;
  }
  EXPECT_GT(telling, 75);
}

}  // namespace
}  // namespace cluec
