#include "runtime/generate/whodunit_plot.h"

#include <algorithm>
#include <utility>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

// Effort is counted in suspects looked at, not in time, so that a seed gives the same story everywhere.
constexpr std::int64_t most_effort = 100'000'000;
constexpr std::int64_t effort_for_interest = 200'000;
/// What any step costs, however few the suspects.
constexpr int step_effort = 8;
/// How many changes in a row may fail to lengthen a story before another list is drawn.
constexpr int patience = 2'000;

/// Plays a list of suspects for every culprit at once, since each line splits them in two.
class TranscriptSearch {
 public:
  explicit TranscriptSearch(int witnesses) : witnesses_(witnesses) {}

  /// The longest transcript that fits one suspect only; empty if there is none.
  const std::vector<SpokenLine>& longest(const std::vector<Suspect>& suspects) {
    longest_.clear();
    std::vector<const Suspect*> pointers = pointers_to(suspects);
    speak(pointers, 0, (std::uint64_t{1} << witnesses_) - 1, 0);
    return longest_;
  }

  std::int64_t effort() const { return effort_; }

 private:
  /// `unsure` has a bit for each witness who is yet to say "I know"; the others have nothing to add.
  /// `idle` counts the turns since anyone was ruled out.
  void speak(std::span<const Suspect*> remaining, int witness, std::uint64_t unsure, int idle) {
    if (unsure == 0 && remaining.size() == 1 && lines_.size() > longest_.size()) longest_ = lines_;
    if (unsure == 0 || remaining.empty() || (idle >= witnesses_ && remaining.size() > 1)) return;
    const int next = (witness + 1) % witnesses_;
    const std::uint64_t bit = std::uint64_t{1} << witness;
    if ((unsure & bit) == 0) return speak(remaining, next, unsure, idle + 1);

    effort_ += step_effort + std::ssize(remaining);
    const std::size_t nameable = put_nameable_first(remaining, witness);
    idle = nameable == 0 || nameable == remaining.size() ? idle + 1 : 0;
    lines_.push_back({witness, true});
    if (nameable > 0) speak(remaining.first(nameable), next, unsure & ~bit, idle);
    lines_.back().knows = false;
    speak(remaining.subspan(nameable), next, unsure, idle);
    lines_.pop_back();
  }

  int witnesses_;
  std::vector<SpokenLine> lines_;
  std::vector<SpokenLine> longest_;
  std::int64_t effort_ = 0;
};

/// Stories are commonest with one to three suspects for each value.
std::vector<Suspect> draw_first_suspects(WhodunitOptions options, Random& random) {
  const int values = std::ranges::max(options.sizes);
  if (!options.suspects) {
    options.suspects = std::min(values + 1 + random.below(2 * values), possible_suspects(options.sizes) - 1);
  }
  return draw_suspects(options, random);
}

/// A story starts from a value that few suspects have. So while there is none, values are copied from other
/// suspects, which makes the rare ones rarer.
int draw_value(const Plot& plot, int attribute, int size, Random& random) {
  return plot.lines.empty() ? random.pick(plot.suspects)[attribute] : random.below(size);
}

/// Long stories are too rare to draw, so this changes one attribute at a time and keeps any change that
/// does not shorten the story.
Plot lengthen_story(const WhodunitOptions& options, std::size_t aim, TranscriptSearch& transcripts,
                    Random& random, const Context& context) {
  Plot plot{.suspects = draw_first_suspects(options, random)};
  plot.lines = transcripts.longest(plot.suspects);
  for (int failures = 0; plot.lines.size() < aim && failures < patience && transcripts.effort() < most_effort;
       ++failures) {
    context.check_time();
    Suspect& changed = plot.suspects[random.below(static_cast<int>(plot.suspects.size()))];
    const int attribute = random.below(static_cast<int>(options.sizes.size()));
    const int old_value = changed[attribute];
    changed.set(attribute, draw_value(plot, attribute, options.sizes[attribute], random));
    const std::vector<SpokenLine>& lines = transcripts.longest(plot.suspects);
    if (lines.size() < plot.lines.size() || std::ranges::count(plot.suspects, changed) > 1) {
      changed.set(attribute, old_value);
      continue;
    }
    if (lines.size() > plot.lines.size()) failures = 0;
    plot.lines = lines;
  }
  return plot;
}

CannotBeMet no_plot(const WhodunitOptions& options, std::size_t longest) {
  if (longest > 0) {
    return CannotBeMet(formatted(
        "found no story of {} lines, and the longest had {}; ask for fewer lines, or for a larger size",
        options.least_lines, longest));
  }
  return CannotBeMet(formatted("found no story in which the culprit can be named; ask for {}a larger size",
                               options.suspects ? "another number of suspects, or for " : ""));
}

}  // namespace

Plot find_plot(const WhodunitOptions& options, Random& random, const Context& context) {
  check_whodunit_options(options);
  if (options.suspects == 2) throw CannotBeMet("no line can tell two suspects apart; ask for three or more");
  const int witnesses = static_cast<int>(options.sizes.size());
  const std::size_t least = std::max(options.least_lines, 1);
  // A story is dull unless someone starts in doubt, but the smallest sizes may allow no better.
  const std::size_t aim = std::max<std::size_t>(least, witnesses + 2);
  TranscriptSearch transcripts(witnesses);
  Plot best;
  while (best.lines.size() < aim &&
         transcripts.effort() < (best.lines.size() < least ? most_effort : effort_for_interest)) {
    Plot plot = lengthen_story(options, aim, transcripts, random, context);
    if (plot.lines.size() > best.lines.size()) best = std::move(plot);
  }
  if (best.lines.size() < least) throw no_plot(options, best.lines.size());
  std::ranges::sort(best.suspects);
  return best;
}

}  // namespace cluec
