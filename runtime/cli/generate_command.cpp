#include <algorithm>
#include <filesystem>
#include <random>

#include "grammar/text/formatted.h"
#include "runtime/check/check.h"
#include "runtime/cli/commands.h"
#include "runtime/cli/console.h"
#include "runtime/cli/generate_options.h"
#include "runtime/cli/generate_stream.h"
#include "runtime/cli/interrupt_guard.h"
#include "runtime/cli/progress_bar.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/report/check_report.h"
#include "runtime/report/whodunit_report.h"

namespace cluec {
namespace {

constexpr std::uint64_t most_jobs = 1024;
constexpr std::uint64_t most_number = 1'000'000'000'000'000;  // Any reader of JSON keeps such an id exact.

using PuzzleMaker = std::function<WrittenPuzzle(std::uint64_t seed, std::uint64_t number, const Context&)>;

std::uint64_t seed_of(const Arguments& arguments) {
  if (const std::optional<std::uint64_t> seed = arguments.number("--seed")) return *seed;
  const std::uint64_t seed = std::random_device()();
  print_note(formatted("using --seed {}", seed));
  return seed;
}

int jobs_of(const Arguments& arguments) {
  return static_cast<int>(arguments.number("--jobs", 1, most_jobs).value_or(usable_cores()));
}

Exit write_puzzles(const Arguments& arguments, const Context& context, const PuzzleMaker& make) {
  const GeneratedFormat format = generated_format(arguments);
  const std::uint64_t start = arguments.number("--start", 0, most_number).value_or(0);
  OrderedStream stream{.count = arguments.number("--count", 0, most_number).value_or(1),
                       .jobs = jobs_of(arguments)};
  Output output(arguments.text("--output").value_or("-"));  // A file may be completed in place.
  const std::uint64_t seed = seed_of(arguments);
  if (context.log)
    context.log(formatted("making {} from number {} with --jobs {}", stream.count, start, stream.jobs));

  const Context quiet{.deadline = context.deadline};
  stream.make = [&](std::uint64_t index) {
    const Context& own = index == 0 ? context : quiet;  // One puzzle's log is enough to read.
    own.check_time();
    return OrderedStream::Piece{generated_report(make(seed, start + index, own), format, own)};
  };
  ProgressBar progress(stream.count);
  InterruptGuard interrupts([&] { progress.hide(); });
  stream.deliver = [&](std::string_view text, std::uint64_t done) {
    const auto until_whole = interrupts.hold();
    progress.hide();
    output.write(text);
    output.flush();
    progress.show(done);
  };
  stream.run();
  output.commit();
  return Exit::done;
}

Exit write_grids(const Arguments& arguments) {
  GridOptions options = grid_options(arguments);
  if (const std::optional<std::string> name = arguments.text("--theme")) {
    Checked<Theme> theme = load_theme(*name);
    print_diagnostics(theme.diagnostics);
    if (!theme.value) return Exit::bad_input;
    options.theme = std::move(theme.value);
  }
  const GridGenerator generator(std::move(options));
  return write_puzzles(arguments, arguments.context(), std::bind_front(write_grid, std::cref(generator)));
}

Exit write_completions(const Arguments& arguments) {
  const std::string& path = arguments.files[0];
  const CompletionOptions options = completion_options(arguments);
  const std::optional<Puzzle> puzzle = load_puzzle(path, arguments);
  if (!puzzle) return Exit::bad_input;
  if (options.difficulty && puzzle->is_dialogue())
    throw UsageError("--difficulty does not go with a dialogue");
  const Context context = arguments.context();
  if (!can_be_completed(*puzzle, context)) {
    const std::string report = check_text(*puzzle, check_puzzle(*puzzle, context));
    print_error(formatted("no added clue can mend {}", path));
    std::fputs(report.c_str(), stderr);
    return Exit::unmet;
  }
  if (!options.difficulty && count_solutions_up_to(play_dialogue(*puzzle, context).puzzle, 2, context) == 1) {
    print_note(path + " already has one solution, so nothing is added");
  }
  const std::string folder = std::filesystem::path(path).parent_path();
  return write_puzzles(arguments, context, [&](std::uint64_t seed, std::uint64_t number, const Context& own) {
    return write_completed(*puzzle, folder, {seed, number, options.varied, options.clues, options.difficulty},
                           own);
  });
}

Exit write_survey(const Arguments& arguments) {
  const WhodunitOptions options = whodunit_options(arguments);
  const std::uint64_t trials = *arguments.number("--survey", 1, most_number);
  Output output(arguments);
  const Survey survey = survey_whodunits(options, trials, seed_of(arguments), arguments.context());
  output.write(arguments.has("--json") ? survey_json(survey).dump() + '\n' : survey_text(survey));
  output.commit();
  return Exit::done;
}

Exit run_generate(const Arguments& arguments) try {
  const GenerateMode mode = generate_mode(arguments);
  if (mode == GenerateMode::grid) return write_grids(arguments);
  if (mode == GenerateMode::file) return write_completions(arguments);
  if (mode == GenerateMode::survey) return write_survey(arguments);
  return write_puzzles(arguments, arguments.context(),
                       std::bind_front(write_whodunit, whodunit_options(arguments)));
} catch (const std::invalid_argument& error) {
  throw UsageError(error.what());
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "Make puzzles that have one solution and no spare clue",
          .operands = "[FILE]",
          .least_operands = 0,
          .options = generate_options(),
          .examples = {"cluec generate --size 5x4 --format text",
                       "cluec generate --size 4x3 --clues magazine --difficulty medium -o puzzle.lp",
                       "cluec generate draft.lp --seed 7 -o finished.lp",
                       "cluec generate --dialogue --size 5x3 --format text",
                       "cluec generate --size 6x6 --seed 1 --count 10000 --format jsonl -o puzzles.jsonl"},
          .run = run_generate};
}

}  // namespace cluec
