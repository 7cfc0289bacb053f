#include <fmt/core.h>

#include <algorithm>

#include "runtime/generate/whodunit.h"
#include "runtime/generate/whodunit_inquiry.h"

namespace cluec {
namespace {

constexpr int most_turns = 15;
constexpr int bar_width = 40;

int count_knowers(std::span<const Suspect*> remaining, const Suspect& culprit) {
  int knowers = 0;
  for (std::size_t witness = 0; witness < culprit.size(); ++witness) {
    const auto fits = [&](const Suspect* suspect) { return (*suspect)[witness] == culprit[witness]; };
    knowers += std::ranges::count_if(remaining, fits) == 1 ? 1 : 0;
  }
  return knowers;
}

void run_trial(const WhodunitOptions& options, Random& random, Survey& survey) {
  const std::vector<Suspect> suspects = draw_suspects(options, random);
  const Suspect& culprit = random.pick(suspects);
  const int witnesses = static_cast<int>(culprit.size());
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

double percentage(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string histogram_text(std::span<const std::uint64_t> counts, std::uint64_t total) {
  const std::uint64_t tallest = std::ranges::max(counts);
  const std::size_t digits = std::to_string(tallest).size();
  std::string text;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const std::string bar(static_cast<std::size_t>(percentage(counts[i], tallest) * bar_width / 100), '#');
    text += fmt::format("{:4}  {:{}}  {:6.2f}%{}{}\n", i, counts[i], digits, percentage(counts[i], total),
                        bar.empty() ? "" : "  ", bar);
  }
  return text;
}

Json histogram_json(std::span<const std::uint64_t> counts) {
  Json histogram = Json::object();
  for (std::size_t i = 0; i < counts.size(); ++i) histogram.set(std::to_string(i), counts[i]);
  return histogram;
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

std::string survey_text(const Survey& survey) {
  std::string text =
      fmt::format("Solved: {} of {} trials ({:.2f}%)\n\nTrials, by how many witnesses know at the end:\n{}",
                  survey.solved, survey.trials, percentage(survey.solved, survey.trials),
                  histogram_text(survey.knowers, survey.trials));
  if (survey.solved > 0)
    text += "\nSolved trials, by turns taken:\n" + histogram_text(survey.turns, survey.solved);
  return text;
}

Json survey_json(const Survey& survey) {
  return Json::object({{"trials", survey.trials},
                       {"solved", survey.solved},
                       {"knowers", histogram_json(survey.knowers)},
                       {"turns", histogram_json(survey.turns)}});
}

}  // namespace cluec
