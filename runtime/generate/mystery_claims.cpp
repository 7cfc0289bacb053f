#include "runtime/generate/mystery_claims.h"

#include <algorithm>
#include <array>
#include <optional>

#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"

namespace cluec {
namespace {

/// Whom a claim is about.
struct Topic {
  Term term;
  int row = 0;
  std::optional<int> category;  // Absent for the culprit.
};

Topic draw_topic(const Puzzle& mystery, const Solution& solution, int speaker, Random& random) {
  const auto item_at = [&](int category, int row) {
    return Topic{item_term(mystery.item_in_row(solution, category, row)), row, category};
  };
  const int row = random.below(mystery.rows());
  switch (random.below(4)) {
    case 0: return item_at(0, speaker);
    case 1: return item_at(0, row);
    case 2: return item_at(1 + random.below(mystery.category_count() - 1), row);
    default: return {unknown_term(0), solution[mystery.variable_of_unknown(0)]};
  }
}

}  // namespace

Term draw_claim(const Puzzle& mystery, const Solution& solution, int suspect, Random& random) {
  constexpr std::array relations{Relation::same, Relation::same, Relation::not_same, Relation::either};
  const bool is_honest = suspect != solution[mystery.variable_of_unknown(0)];
  // The form is drawn first, so that it does not tell a lie from the truth.
  const Relation relation = random.pick(relations);
  while (true) {
    const Topic topic = draw_topic(mystery, solution, suspect, random);
    const int category = random.below(mystery.category_count());
    std::vector<int> rows{random.below(mystery.rows())};
    if (relation == Relation::either) rows.push_back(random.below(mystery.rows()));
    const bool is_true = (std::ranges::count(rows, topic.row) > 0) != (relation == Relation::not_same);
    const bool repeats = category == topic.category || (rows.size() == 2 && rows[0] == rows[1]);
    // Suspects come first in a claim about the grid, and none speaks of their own guilt.
    const bool is_odd = category == 0 && (topic.category || std::ranges::count(rows, suspect) > 0);
    if (is_true != is_honest || repeats || is_odd) continue;

    std::vector<Term> operands{topic.term};
    for (const int row : rows) operands.push_back(item_term(mystery.item_in_row(solution, category, row)));
    return claim_term(mystery, item_term(mystery.item_id(0, suspect)),
                      relation_term(relation, std::move(operands)));
  }
}

}  // namespace cluec
