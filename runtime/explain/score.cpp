#include "runtime/explain/score.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "runtime/explain/announcements.h"

namespace cluec {
namespace {

/// A clue about this many things, such as "of A and B, one is C and the other D", must be split into cases.
constexpr std::size_t wide_clue = 4;

int rank_of(Difficulty level) {
  switch (level) {
    case Difficulty::easy: return 0;
    case Difficulty::medium: return 1;
    case Difficulty::hard: return 2;
    case Difficulty::expert: break;
  }
  return 3;
}

bool takes_insight(Rule rule) {
  return rule == Rule::subset || rule == Rule::no_common_option || rule == Rule::either_way ||
         (is_built_whole(rule) && rule != Rule::announcement);
}

int insights_in(const Step& step) {
  return takes_insight(step.rule) ? size_with_nested(step) : 0;
}

void collect_things(const Term& term, std::set<std::pair<Term::Kind, int>>& things) {
  if (term.kind == Term::Kind::item || term.kind == Term::Kind::unknown)
    things.emplace(term.kind, term.index);
  for (const Term& operand : term.operands) collect_things(operand, things);
}

bool is_wide_clue(const Puzzle& puzzle, const Statement& statement) {
  if (!statement.term || puzzle.needs_playing(statement)) return false;
  std::set<std::pair<Term::Kind, int>> things;
  collect_things(*statement.term, things);
  return things.size() >= wide_clue && !is_outright(puzzle, statement);
}

}  // namespace

double effort_score(const Puzzle& puzzle, const Explanation& explanation) {
  std::size_t marks = 0;
  int insights = dialogue_depth(puzzle, explanation.steps);
  for (const Step& step : explanation.steps) {
    marks += step.facts.size();
    insights += insights_in(step);
  }
  const bool has_wide_clue = std::ranges::any_of(
      puzzle.statements, [&](const Statement& statement) { return is_wide_clue(puzzle, statement); });
  const double score = std::log2(1.0 + static_cast<double>(marks)) + 2 * std::log2(1.0 + insights) +
                       2 * rank_of(*explanation.difficulty) + (has_wide_clue ? 1 : 0);
  return std::round(100 * score) / 100;
}

}  // namespace cluec
