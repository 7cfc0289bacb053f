#include <algorithm>

#include "runtime/generate/whodunit.h"
#include "runtime/generate/whodunit_inquiry.h"

namespace cluec {
namespace {

constexpr int most_turns = 15;

int count_knowers(std::span<const Suspect*> remaining, const Suspect& culprit) {
  int knowers = 0;
  for (int witness = 0; witness < culprit.attribute_count(); ++witness) {
    const auto fits = [&](const Suspect* suspect) { return (*suspect)[witness] == culprit[witness]; };
    knowers += std::ranges::count_if(remaining, fits) == 1 ? 1 : 0;
  }
  return knowers;
}

void run_trial(const WhodunitOptions& options, Random& random, Survey& survey) {
  const std::vector<Suspect> suspects = draw_suspects(options, random);
  const Suspect& culprit = random.pick(suspects);
  const int witnesses = culprit.attribute_count();
  std::vector<const Suspect*> pointers = pointers_to(suspects);
  std::span<const Suspect*> remaining = pointers;
  int knowers = count_knowers(remaining, culprit);
  int turns = 0;
  // After a round that rules nobody out, nothing more can change.
  for (int idle = 0; knowers < witnesses && turns < most_turns && idle < witnesses; ++turns, ++idle) {
    const auto nameable = remaining.first(put_nameable_first(remaining, turns % witnesses));
    if (nameable.empty() || nameable.size() == remaining.size()) continue;
    const bool knows = std::ranges::find(nameable, &culprit) != nameable.end();
    remaining = knows ? nameable : remaining.subspan(nameable.size());
    knowers = count_knowers(remaining, culprit);
    idle = -1;
  }
  ++survey.knowers[knowers];
  if (knowers < witnesses) return;
  ++survey.solved;
  ++survey.turns[turns];
}

}  // namespace

Survey survey_whodunits(const WhodunitOptions& options, std::uint64_t trials, std::uint64_t seed,
                        const Context& context) {
  check_whodunit_options(options);
  Survey survey{.trials = trials};
  survey.knowers.resize(options.sizes.size() + 1);
  survey.turns.resize(most_turns + 1);
  for (std::uint64_t trial = 0; trial < trials; ++trial) {
    context.check_time();
    Random random(seed, trial);
    run_trial(options, random, survey);
  }
  return survey;
}

}  // namespace cluec
