#include "runtime/generate/liars.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "grammar/text/formatted.h"
#include "runtime/generate/liars_island.h"

namespace cluec {
namespace {

constexpr int most_speakers = 50;
constexpr int most_spies = 3;
constexpr int most_liars_tries = 1000;

/// The fewer people are tangled, the easier a puzzle tends to be.
int draw_tangled(const LiarsOptions& options, Random& random) {
  const int most = std::min(options.speakers + options.spies, most_tangled);
  if (!options.difficulty || options.difficulty == Difficulty::expert) return most;
  return most - random.below(most - options.spies - 1);
}

}  // namespace

void check_liars_options(const LiarsOptions& options) {
  if (options.speakers < 2 || options.speakers > most_speakers)
    throw std::invalid_argument(formatted("a liars' puzzle has 2 to {} knights and knaves", most_speakers));
  if (options.spies < 0 || options.spies > most_spies)
    throw std::invalid_argument(formatted("a liars' puzzle has at most {} spies", most_spies));
}

GeneratedPuzzle generate_liars(const LiarsOptions& options, Random& random, const Context& context) {
  check_liars_options(options);
  const int people = options.speakers + options.spies;
  const std::uint64_t wording_seed = random.next();  // So that the language has no bearing on the logic.
  std::vector<int> members(people);
  std::iota(members.begin(), members.end(), 0);
  random.shuffle(members);  // The order of speaking must not give away that of the plot.

  for (int tries = 0; tries < most_liars_tries; ++tries) {
    context.check_time();
    const auto plot = try_liars_plot(people, options.spies, draw_tangled(options, random), random);
    if (!plot) continue;
    Random wording(wording_seed);
    GeneratedPuzzle made = Island(people, options.spies, options.language, wording).puzzle_of(*plot, members);
    if (options.difficulty && grade_puzzle(made.puzzle, context) != options.difficulty) continue;
    prove_unique(made.puzzle, made.solution, context);
    return made;
  }
  throw CannotBeMet(formatted("found no such liars' puzzle in {} tries; try another size{}", most_liars_tries,
                              options.difficulty ? " or level" : ", or fewer spies"));
}

}  // namespace cluec
