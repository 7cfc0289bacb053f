#include "runtime/app/solve.h"

#include <list>

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/report/solve_report.h"

namespace cluec::app {
namespace {

/// Plays a dialogue, logs its course, and notes where it broke down.
std::shared_ptr<const PlayedPuzzle> played_out(const Document& document, const Context& context,
                                               SolveReport::Options& options) {
  if (document.played) return document.played;
  const std::vector<Statement>& statements = document.puzzle->statements;
  PlayedDialogue played = play_dialogue(*document.puzzle, context, {.count_remaining = bool(context.log)});
  for (const Announcement& announcement : played.announcements) {
    if (!context.log) break;
    context.log(formatted("candidates left after {}: {}",
                          turn_name(statements[announcement.turn.statement], announcement.turn.repetition),
                          announcement.remaining ? announcement.remaining->decimal() : "too many to count"));
  }
  if (played.ran_out) {
    options.last_words = statements[played.ran_out->statement];
    options.last_repetition = played.ran_out->repetition;
  }
  return std::make_shared<const PlayedPuzzle>(std::move(played.puzzle));
}

/// Hands over up to `limit` solutions, for as long as `take` wants more. Says whether that was all of them.
bool list_solutions(const PlayedPuzzle& puzzle, const SolveResult& result, std::uint64_t limit,
                    const Context& context, const std::function<bool(const Solution&)>& take) {
  if (result.status != Status::multiple || limit <= result.solutions.size()) {
    for (std::size_t i = 0; i < result.solutions.size() && i < limit; ++i) {
      if (!take(result.solutions[i])) break;
    }
    return result.status != Status::multiple;
  }
  context.report("listing the solutions");
  bool is_whole = true;
  for_each_solution(puzzle, context,
                    [&](const Solution& solution) { return is_whole = limit-- > 0 && take(solution); });
  return is_whole;
}

SolutionCount count_of(const Document& document, const Context& context) {
  if (document.played) return solution_count(*document.played, context);
  const PlayedDialogue played = play_dialogue(*document.puzzle, context);
  const bool is_counted = !played.announcements.empty() && played.announcements.back().remaining;
  return is_counted ? *played.announcements.back().remaining : solution_count(played.puzzle, context);
}

}  // namespace

Result<SolveResult> solve(const Document& document, const SolveOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    host.context.report("solving");
    SolveReport::Options heading{.file = document.path, .name_file = options.name_file};
    const std::shared_ptr<const PlayedPuzzle> puzzle = played_out(document, host.context, heading);
    SolveResult result = cluec::solve(*puzzle, host.context);
    if (!result.is_conclusive()) ending.exit = Exit::unmet;

    std::list<SolveReport> reports;
    if (host.text) reports.emplace_back(*puzzle, result, heading, host.text);
    heading.json = true;
    if (host.json) reports.emplace_back(*puzzle, result, heading, host.json);
    const auto take = [&](const Solution& solution) {
      for (SolveReport& report : reports) report.add(solution);
      return !options.visit || options.visit(solution);
    };
    try {
      const bool is_whole = list_solutions(*puzzle, result, options.limit, host.context, take);
      for (SolveReport& report : reports) report.finish(is_whole);
    } catch (const OutOfTime&) {
      for (SolveReport& report : reports) report.run_out_of_time();
      note_failure(document.path, host.context, ending);
      ending.diagnostics.back().help = "the solutions listed so far are right, but there may be more";
    }
    return result;
  });
}

Result<std::string> count(const Document& document, const Host& host) {
  return attempt(document.path, host, [&](Ending&) {
    host.context.report("counting");
    std::string digits = count_of(document, host.context).decimal();
    if (host.text) host.text(digits + "\n");
    return digits;
  });
}

}  // namespace cluec::app
