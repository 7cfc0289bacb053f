#include "runtime/generate/plain_facts.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "compiler/evaluate.h"
#include "compiler/puzzle_terms.h"
#include "compiler/relation_table.h"
#include "runtime/solve/solve.h"

namespace cluec {
namespace {

constexpr std::size_t most_listed = 1000;

[[noreturn]] void no_solution(const Puzzle& puzzle) {
  throw CannotBeMet(puzzle.expectations.empty() ? "the puzzle has no solution"
                                                : "no solution meets every `expect`");
}

/// Fixes a variable for good, by halving its range at random and turning back where no solution is left.
void fix_at_random(PuzzleSolver& solver, int variable, int value_count, Solution& witness, Random& random) {
  int low = 0;
  for (int half = static_cast<int>(std::bit_ceil<unsigned>(value_count) / 2); half > 0; half /= 2) {
    const int span = std::min(2 * half, value_count - low);
    if (span <= half) continue;
    const bool upper = random.below(span) >= half;
    const auto lits_of = [&](bool is_upper) {
      const int start = is_upper ? low + half : low;
      return solver.within(variable, start, start + half - 1);
    };
    if (upper != (witness[variable] >= low + half)) witness = solver.solve(lits_of(upper)).value_or(witness);
    const bool went_upper = witness[variable] >= low + half;
    for (const Lit literal : lits_of(went_upper)) solver.add_clause({&literal, 1});
    if (went_upper) low += half;
  }
}

struct Candidate {
  Solution solution;
  bool expected = false;
};

std::optional<std::vector<Candidate>> list_candidates(const Puzzle& puzzle, const Context& context) {
  std::vector<Candidate> candidates;
  Evaluator evaluator(puzzle.formulas);
  const auto is_met = [&](const Statement& expectation) { return evaluator.holds(expectation.formula); };
  for_each_solution(puzzle, context, [&](const Solution& solution) {
    evaluator.load(solution);
    candidates.push_back({solution, std::ranges::all_of(puzzle.expectations, is_met)});
    return candidates.size() <= most_listed;
  });
  if (candidates.size() > most_listed) return std::nullopt;
  return candidates;
}

struct RankedFact {
  bool gives_away = true;
  std::size_t left = SIZE_MAX;
  int variable = 0;
  int value = 0;

  auto operator<=>(const RankedFact&) const = default;
};

/// Of the facts that rule out some candidate and keep an expected one, the one that leaves the fewest.
RankedFact most_telling_fact(const Puzzle& puzzle, const std::vector<Candidate>& candidates) {
  RankedFact best;
  for (int variable = 0; variable < puzzle.variable_count(); ++variable) {
    std::map<int, std::pair<std::size_t, bool>> tally;
    for (const Candidate& candidate : candidates) {
      auto& [count, expected] = tally[candidate.solution[variable]];
      ++count;
      expected |= candidate.expected;
    }
    for (const auto& [value, entry] : tally) {
      if (tally.size() == 1 || !entry.second) continue;
      const bool gives_away = gives_answer_away(puzzle, fact_about(puzzle, variable, value));
      best = std::min(best, {gives_away, entry.first, variable, value});
    }
  }
  return best;
}

Completion narrow_to_one(const Puzzle& puzzle, std::vector<Candidate> candidates) {
  if (std::ranges::none_of(candidates, &Candidate::expected)) no_solution(puzzle);
  Completion completion;
  while (candidates.size() > 1) {
    const RankedFact fact = most_telling_fact(puzzle, candidates);
    completion.clues.push_back(fact_about(puzzle, fact.variable, fact.value));
    std::erase_if(candidates,
                  [&](const Candidate& each) { return each.solution[fact.variable] != fact.value; });
  }
  completion.solution = candidates[0].solution;
  return completion;
}

bool is_same(const Term& a, const Term& b) {
  if (a.kind != b.kind) return false;
  if (a.kind == Term::Kind::name || a.kind == Term::Kind::number) return a.text == b.text;
  const bool is_named =
      a.kind == Term::Kind::item || a.kind == Term::Kind::unknown || a.kind == Term::Kind::member;
  return is_named && a.index == b.index && std::ranges::equal(a.operands, b.operands, is_same);
}

/// Whether "`subject` is `other`" answers the question.
bool answers(const Puzzle& puzzle, const Term& asked, const Term& subject, const Term& other) {
  const bool is_item = other.kind == Term::Kind::item;
  if (asked.kind == Term::Kind::of)
    return is_same(asked.operands[0], subject) && is_item &&
           puzzle.category_of(other.index) == asked.category;
  // "culprit is attic" does not say who that is.
  if (is_item && asked.kind == Term::Kind::unknown &&
      category_of_values(puzzle, asked.index) != puzzle.category_of(other.index))
    return false;
  return is_same(asked, subject) && other.operands.empty();
}

}  // namespace

std::optional<int> category_of_values(const Puzzle& puzzle, int unknown) {
  const Unknown& declared = puzzle.unknowns[unknown];
  const std::optional<Term>& from =
      declared.family ? puzzle.families[*declared.family].drawn_from : declared.drawn_from;
  return from && from->kind == Term::Kind::category ? std::optional(from->category) : std::nullopt;
}

Term value_term_of(const Puzzle& puzzle, int unknown, int value) {
  const std::optional<int> category = category_of_values(puzzle, unknown);
  return category ? item_term(puzzle.item_id(*category, value))
                  : value_term(puzzle.unknowns[unknown].values->at(value));
}

std::vector<VariableId> free_variables(const Puzzle& puzzle) {
  std::vector<VariableId> variables;
  for (VariableId variable = 0; variable < puzzle.variable_count(); ++variable) {
    if (!puzzle.is_anchored(variable)) variables.push_back(variable);
  }
  return variables;
}

Term fact_about(const Puzzle& puzzle, VariableId variable, int value) {
  const int index = puzzle.variables[variable].index;
  if (puzzle.variables[variable].is_item()) {
    if (value == puzzle.left_out())
      return compound_term(Term::Kind::negation, {relation_term(Relation::used, {item_term(index)})});
    return relation_term(Relation::same,
                         {item_term(index), item_term(puzzle.item_id(puzzle.anchor(), value))});
  }
  const Term subject = member_term(puzzle, index);
  if (puzzle.unknowns[index].is_flag)
    return value == 1 ? subject : compound_term(Term::Kind::negation, {subject});
  const Term object = value_term_of(puzzle, index, value);
  if (object.kind == Term::Kind::number) return comparison_term(subject, Comparison::equal, object);
  return relation_term(Relation::same, {subject, object});
}

bool gives_answer_away(const Puzzle& puzzle, const Term& statement) {
  const Term& flag = statement.kind == Term::Kind::negation ? statement.operands[0] : statement;
  if (flag.kind == Term::Kind::member)
    return std::ranges::any_of(puzzle.asks, [&](const Quantity& ask) { return is_same(ask.term, flag); });
  const bool equates =
      (statement.kind == Term::Kind::relation && statement.relation == Relation::same) ||
      (statement.kind == Term::Kind::comparison && statement.comparison == Comparison::equal);
  return equates && std::ranges::any_of(puzzle.asks, [&](const Quantity& ask) {
           const std::vector<Term>& sides = statement.operands;
           return answers(puzzle, ask.term, sides[0], sides[1]) ||
                  answers(puzzle, ask.term, sides[1], sides[0]);
         });
}

std::optional<Solution> expected_solution(const Puzzle& puzzle, PuzzleSolver& solver) {
  solver.require_all_statements();
  for (const Statement& expectation : puzzle.expectations) solver.require(expectation.formula);
  return solver.solve();
}

Solution random_solution(const Puzzle& puzzle, Random& random, const Context& context) {
  PuzzleSolver solver(puzzle, context);
  std::optional<Solution> witness = expected_solution(puzzle, solver);
  if (!witness) no_solution(puzzle);

  std::vector<int> variables(puzzle.variable_count());
  std::iota(variables.begin(), variables.end(), 0);
  random.shuffle(variables);
  for (const int variable : variables) {
    if (!puzzle.is_anchored(variable))
      fix_at_random(solver, variable, puzzle.value_count(variable), *witness, random);
  }
  return *witness;
}

Completion telling_facts(const Puzzle& puzzle, Random& random, const Context& context) {
  if (auto candidates = list_candidates(puzzle, context))
    return narrow_to_one(puzzle, *std::move(candidates));
  Completion completion{.solution = random_solution(puzzle, random, context)};
  for (const VariableId variable : free_variables(puzzle))
    completion.clues.push_back(fact_about(puzzle, variable, completion.solution[variable]));
  // Spare clues are dropped from the front.
  std::ranges::stable_partition(completion.clues,
                                [&](const Term& fact) { return gives_answer_away(puzzle, fact); });
  return completion;
}

}  // namespace cluec
