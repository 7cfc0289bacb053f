#include <utility>

#include "grammar/text/formatted.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/report/solve_report.h"

namespace cluec {
namespace {

/// Plays a dialogue, logs its course, and notes where it broke down.
Puzzle played_out(Puzzle puzzle, const Context& context, SolveReport::Options& options) {
  if (!puzzle.is_dialogue()) return puzzle;
  const std::vector<Statement> statements = puzzle.statements;
  PlayedDialogue played = play_dialogue(std::move(puzzle), context, {.count_remaining = bool(context.log)});
  for (const Announcement& announcement : played.announcements) {
    if (!context.log) break;
    context.log(formatted("candidates left after {}: {}",
                          turn_name(statements[announcement.turn.statement], announcement.turn.repetition),
                          announcement.remaining.empty() ? "too many to count" : announcement.remaining));
  }
  if (played.ran_out) {
    options.last_words = statements[played.ran_out->statement];
    options.last_repetition = played.ran_out->repetition;
  }
  return std::move(played.puzzle);
}

/// Says whether it listed every solution.
bool list_solutions(const Puzzle& puzzle, const SolveResult& result, std::uint64_t limit,
                    const Context& context, SolveReport& report) {
  if (result.status != Status::multiple || limit <= result.solutions.size()) {
    for (std::size_t i = 0; i < result.solutions.size() && i < limit; ++i) report.add(result.solutions[i]);
    return result.status != Status::multiple;
  }
  std::uint64_t found = 0;
  for_each_solution(puzzle, context, [&](const Solution& solution) {
    if (++found <= limit) report.add(solution);
    return found <= limit;
  });
  return found <= limit;
}

Exit run_solve(const Arguments& arguments) {
  if (arguments.has("--all") && arguments.has("--limit")) throw UsageError("give --all or --limit, not both");
  const std::uint64_t limit =
      arguments.has("--all") ? UINT64_MAX : arguments.number("--limit", 1).value_or(2);
  const bool json = arguments.has("--json");
  Output output(arguments);
  bool is_first = true;
  const Exit exit =
      for_each_puzzle(arguments, output, [&](const std::string& path, Puzzle source, const Context& context) {
        SolveReport::Options options{path, json, arguments.files.size() > 1};
        const Puzzle puzzle = played_out(std::move(source), context, options);
        const SolveResult result = solve(puzzle, context);
        if (!std::exchange(is_first, false) && !json) output.write("\n");
        SolveReport report(puzzle, result, std::move(options),
                           [&](std::string_view text) { output.write(text); });
        try {
          report.finish(list_solutions(puzzle, result, limit, context, report));
        } catch (const OutOfTime&) {
          report.run_out_of_time();
          output.flush();
          print_error(path + ": out of time before every solution was listed");
          return Exit::out_of_time;
        }
        return result.is_conclusive() ? Exit::done : Exit::unmet;
      });
  return finish_output(output, exit);
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Print the solution and the answers, and say whether it is the only one",
          .operands = "FILE...",
          .most_operands = any_number,
          .options = {{"--limit", "N", "Print at most N solutions (default 2)"},
                      {"--all", "", "Print every solution"},
                      assume_option(),
                      json_option()},
          .examples = {"cluec solve einstein.lp", "cluec solve einstein.lp --assume 'German is house 1'",
                       "cluec solve --json *.lp"},
          .run = run_solve};
}

}  // namespace cluec
