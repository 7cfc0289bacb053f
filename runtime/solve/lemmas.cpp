#include "runtime/solve/lemmas.h"

#include <algorithm>
#include <numeric>

#include "runtime/search/search.h"
#include "runtime/solve/counting.h"

namespace cluec {
namespace {

constexpr std::int64_t steps_per_conflict = 16;
constexpr std::size_t most_listed_values = 10'000;
constexpr std::size_t most_guesses = 3;

/// The first few solutions. Says whether those are all.
bool list_few(const SearchJob& job, std::size_t max_steps, std::vector<Solution>& solutions) {
  std::vector<VariableId> variables(job.puzzle.variable_count());
  std::iota(variables.begin(), variables.end(), 0);
  return list_combinations(job, variables, max_steps, [&](const Solution& solution) {
    solutions.push_back(solution);
    return solutions.size() < most_guesses || solutions.size() * solution.size() < most_listed_values;
  });
}

}  // namespace

Lemmas add_lemmas(const Puzzle& puzzle, const Premises& premises, std::int64_t conflicts, Encoder& encoder,
                  const Context& context) {
  Gates& gates = encoder.gates();
  const CountingResult counted = reason_by_counting(puzzle, premises.formulas, context);
  std::vector<Solution> listed;
  const SearchJob job{puzzle, premises.formulas, context};
  const bool is_all_listed = counted.is_impossible || (encoder.has_binary_numbers() &&
                                                       list_few(job, conflicts * steps_per_conflict, listed));
  const auto is_off = [&](Placement one) {
    return ~gates.all(encoder.within(one.variable, one.value, one.value));
  };
  Lemmas lemmas{.are_any = is_all_listed || !counted.excluded.empty()};
  const Lit all_on = lemmas.are_any ? gates.all(premises.guards) : never;
  for (const Placement placement : counted.excluded) gates.add_clause({~all_on, is_off(placement)});
  if (is_all_listed) {
    std::vector<Lit> is_listed{~all_on};
    for (const Solution& solution : listed)
      is_listed.push_back(~gates.any(encoder.blocking_clause(solution)));
    gates.add_clause(is_listed);
    return lemmas;
  }
  for (std::size_t i = 0; i < listed.size() && i < most_guesses; ++i) {
    for (Lit& literal : lemmas.guesses.emplace_back(encoder.blocking_clause(listed[i]))) literal = ~literal;
  }
  if (!counted.costly.empty())
    std::ranges::transform(counted.costly, std::back_inserter(lemmas.guesses.emplace_back()), is_off);
  return lemmas;
}

}  // namespace cluec
