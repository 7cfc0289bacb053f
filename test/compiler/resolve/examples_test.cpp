#include <gtest/gtest.h>

#include <utility>

#include "runtime/solve/solve.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

TEST(Examples, HaveOneSolutionAndTheirKnownAnswers) {
  const std::vector<std::pair<std::string, std::string>> examples{
      {"einstein.lp", "German"},      {"jindosh.lp", "Finch"},      {"sherlock.lp", "Clara"},
      {"magazine.lp", "Greta"},       {"round-table.lp", "Gawain"}, {"liars.lp", "Cleo Cedar"},
      {"send-more-money.lp", "10652"}};
  for (const auto& [file, answer] : examples) {
    const SolveResult result = solve(example_puzzle(file), {});
    EXPECT_EQ(result.status, Status::unique) << file;
    EXPECT_EQ(result.answers.at(0).possible, std::vector{answer}) << file;
  }
}

}  // namespace
}  // namespace cluec
