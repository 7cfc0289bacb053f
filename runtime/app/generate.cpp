#include "runtime/app/generate.h"

#include <algorithm>
#include <filesystem>
#include <random>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/app/check.h"
#include "runtime/app/generate_options.h"
#include "runtime/report/whodunit_report.h"
#include "runtime/support/split.h"
#include "runtime/words/phrasebook.h"

namespace cluec::app {
namespace {

constexpr int most_repeats_in_a_row = 1000;

std::uint64_t seed_of(const GenerateRequest& request, Ending& ending) {
  if (const std::optional<std::uint64_t> seed = request.number("seed", 0, UINT64_MAX)) return *seed;
  const std::uint64_t seed = std::random_device()();
  ending.diagnostics.push_back(remark(Severity::note, "", formatted("using --seed {}", seed)));
  return seed;
}

/// A file's name may have a comma in it, so only built-in themes can be listed.
std::vector<Theme> themes_named(const std::string& text, const std::string& language, const Host& host,
                                Ending& ending) {
  std::vector<std::string> names = text == "any" ? theme_names(language) : split_at(text, ",");
  if (text != "any" && std::ranges::count(theme_names(), names[0]) == 0) names = {text};
  std::vector<Theme> themes;
  themes.reserve(names.size());
  for (const std::string& name : names) themes.push_back(ending.need(load_theme(name, language, host.read)));
  return themes;
}

/// Each finished puzzle is compiled again for its proof, on any thread, so its tables are kept in memory.
Draft read_draft(const Input& input, const SeriesOptions& options, const Host& host, Ending& ending) {
  const auto files = std::make_shared<std::map<std::string, Checked<std::string>>>();
  Host keeper = host;
  keeper.read = [&](const std::string& path, std::size_t most) {
    return (*files)[path] = host.read(path, most);
  };
  const Document document = ending.need(load(input, {.language = options.language}, keeper));
  const Puzzle& puzzle = *document.puzzle;

  if (!options.levels.empty() && puzzle.is_dialogue())
    throw std::invalid_argument("--difficulty does not go with a dialogue");
  const std::shared_ptr<const PlayedPuzzle> played = without_knowledge(document, host.context);
  if (!can_be_completed(*played, host.context))
    refuse_unsound(puzzle, formatted("no added clue can mend {}", input.path), host.context, ending);
  if (options.levels.empty() && count_solutions_up_to(*played, 2, host.context) == 1) {
    ending.diagnostics.push_back(
        remark(Severity::note, "", input.path + " already has one solution, so nothing is added"));
  }
  return {puzzle,
          {.folder = std::filesystem::path(input.path).parent_path(),
           .read = [files](const std::string& path, std::size_t) { return files->at(path); }}};
}

}  // namespace

Result<Generator> prepare_generator(const GenerateRequest& request, const Host& host) {
  return attempt("", host, [&](Ending& ending) {
    const GenerateMode mode = generate_mode(request);
    if (mode == GenerateMode::survey) throw std::invalid_argument("a survey makes no puzzles");
    SeriesOptions options = series_options(request, mode);
    Generator generator{.format = generated_format(request),
                        .start = request.number("start", 0, most_puzzle_number).value_or(0),
                        .count = request.number("count", 0, most_puzzle_number).value_or(1),
                        .distinct = request.has("distinct"),
                        .book = book_asked_for(request)};
    if (!options.language.empty() && std::ranges::count(words::languages(), options.language) == 0) {
      throw std::invalid_argument(formatted("the language must be {}, not `{}`",
                                            join_words(words::languages(), "or"),
                                            printable(options.language)));
    }
    if (const auto theme = request.text("theme"))
      options.themes = themes_named(*theme, options.language, host, ending);
    if (request.draft) options.draft = read_draft(*request.draft, options, host, ending);
    Ending about_seed;  // A run that is refused has no use for the note.
    generator.seed = options.seed = seed_of(request, about_seed);
    generator.series = std::make_shared<const Series>(std::move(options));
    std::ranges::move(about_seed.diagnostics, std::back_inserter(ending.diagnostics));
    return generator;
  });
}

GeneratedRecord generate_record(const Generator& generator, std::uint64_t number, const Context& context) {
  GeneratedRecord record{generator.series->puzzle(number, context)};
  record.report = generated_report(record.puzzle, generator.format, context);
  if (generator.distinct) record.key = puzzle_key(record.puzzle.puzzle, record.puzzle.solution);
  return record;
}

bool DistinctKeys::admit(std::uint64_t key) {
  const bool is_new = seen_.insert(key).second;
  repeats_in_a_row_ = is_new ? 0 : repeats_in_a_row_ + 1;
  if (repeats_in_a_row_ < most_repeats_in_a_row) return is_new;
  throw CannotBeMet(formatted(
      "found only {} distinct puzzles, and then no new one in {} tries; ask for fewer, or for a larger size",
      seen_.size(), most_repeats_in_a_row));
}

Result<Written> generate_book(const Generator& generator, const RenderOptions& options, const Host& host) {
  return attempt("", host, [&](Ending& ending) {
    DistinctKeys keys;
    std::vector<Playable> games;
    Host quiet = host;  // The count of puzzles says more than the steps within each.
    quiet.context.on_progress = nullptr;
    for (std::uint64_t number = generator.start; games.size() < generator.count; ++number) {
      host.context.report(formatted("making puzzle {} of {}", games.size() + 1, generator.count));
      const WrittenPuzzle written = generator.series->puzzle(number, quiet.context);
      if (generator.distinct && !keys.admit(puzzle_key(written.puzzle, written.solution))) continue;
      const Document document{.puzzle = std::make_shared<const Puzzle>(with_lines(written))};
      games.push_back(ending.need(prepare(document, quiet, options)));
    }
    return ending.need(render(std::move(games), options, host));
  });
}

Result<Survey> survey(const GenerateRequest& request, const Host& host) {
  return attempt("", {host.context}, [&](Ending& ending) {
    const SeriesOptions options = series_options(request, generate_mode(request));
    if (options.sizes_vary()) throw std::invalid_argument("a survey needs one size, not a range");
    const std::uint64_t trials = request.number("survey", 1, most_puzzle_number).value_or(1);
    const WhodunitOptions whodunit = options.whodunit_of(options.rows.least, options.categories.least);
    host.context.report("running the survey");
    Survey found = survey_whodunits(whodunit, trials, seed_of(request, ending), host.context);
    if (host.text) host.text(survey_text(found));
    if (host.json) host.json(survey_json(found).dump() + '\n');
    return found;
  });
}

}  // namespace cluec::app
