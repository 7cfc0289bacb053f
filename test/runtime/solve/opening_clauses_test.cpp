#include "runtime/sat/opening_clauses.h"

#include <gtest/gtest.h>

#include <bitset>
#include <cstdlib>
#include <utility>

#include "runtime/support/random.h"

namespace cluec {
namespace {

constexpr int flag_count = 6;
using Models = std::bitset<1 << flag_count>;

Models models_of(const std::vector<int>& literals) {
  Models models = ~Models();
  Models clause;
  for (const int literal : literals) {
    if (literal == 0) models &= std::exchange(clause, {});
    for (std::size_t model = 0; literal != 0 && model < models.size(); ++model) {
      if ((model >> (std::abs(literal) - 1) & 1) == (literal > 0 ? 1U : 0U)) clause.set(model);
    }
  }
  return models;
}

Lit any_literal(Random& random) {
  const Lit literal(1 + random.below(flag_count));
  return random.below(2) == 0 ? literal : ~literal;
}

TEST(OpeningClauses, KeepExactlyTheModelsOfARandomFormula) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    OpeningClauses opening;
    std::vector<int> literals;
    for (int clauses = random.below(12); clauses > 0; --clauses) {
      std::vector<Lit> clause(1 + random.below(3));
      for (Lit& literal : clause) {
        literal = any_literal(random);
        literals.push_back(literal.dimacs());
      }
      literals.push_back(0);
      opening.add(clause);
    }
    for (int lists = random.below(4); lists > 0; --lists) {
      std::vector<Lit> rivals(random.below(5));
      for (Lit& rival : rivals) {
        rival = any_literal(random);
        for (const Lit* other = rivals.data(); other != &rival; ++other)
          literals.insert(literals.end(), {-rival.dimacs(), -other->dimacs(), 0});
      }
      opening.add_at_most_one(rivals);
    }
    ASSERT_EQ(models_of(std::move(opening).simplified()), models_of(literals)) << seed;
  }
}

TEST(OpeningClauses, ApplyUnitsToEarlierClauses) {
  OpeningClauses opening;
  opening.add(std::vector{Lit(-2), Lit(3), Lit(4)});
  opening.add(std::vector{Lit(2), Lit(5)});
  opening.add(std::vector{Lit(-1), Lit(2)});
  opening.add(std::vector{Lit(1)});
  EXPECT_EQ(std::move(opening).simplified(), (std::vector{3, 4, 0, 1, 0, 2, 0}));
}

}  // namespace
}  // namespace cluec
