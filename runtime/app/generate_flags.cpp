#include "runtime/app/generate_flags.h"

#include <algorithm>
#include <charconv>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/generate/clue_mix.h"
#include "runtime/generate/theme.h"
#include "runtime/words/phrasebook.h"

namespace cluec::app {
namespace {

/// What asks for the mode.
std::string_view mode_name(GenerateMode mode) {
  switch (mode) {
    case GenerateMode::grid: return "a grid puzzle";
    case GenerateMode::file: return "a FILE";
    case GenerateMode::whodunit: return "--dialogue";
    case GenerateMode::survey: return "--survey";
    case GenerateMode::liars: return "--liars";
    case GenerateMode::mystery: return "--mystery";
  }
  return "";
}

GenerateMode mode_asked_for(const GenerateRequest& request) {
  if (request.draft) return GenerateMode::file;
  if (request.has("dialogue")) return request.has("survey") ? GenerateMode::survey : GenerateMode::whodunit;
  if (request.has("liars")) return GenerateMode::liars;
  return request.has("mystery") ? GenerateMode::mystery : GenerateMode::grid;
}

std::string mismatch(const GenerateFlag& flag, GenerateMode mode) {
  if (flag.name == "json") return "--json goes with --survey; for puzzles, use --format jsonl";
  if (mode != GenerateMode::grid) return formatted("--{} does not go with {}", flag.name, mode_name(mode));
  return formatted("--{} needs {}", flag.name,
                   flag.modes[0] == GenerateMode::liars ? "--liars" : "--dialogue");
}

}  // namespace

std::optional<std::string> GenerateRequest::text(const std::string& flag) const {
  return has(flag) ? std::optional(flags.at(flag)) : std::nullopt;
}

std::optional<std::uint64_t> GenerateRequest::number(const std::string& flag, std::uint64_t least,
                                                     std::uint64_t most) const {
  if (!has(flag)) return std::nullopt;
  const std::string& digits = flags.at(flag);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc() && *end == '\0' && value >= least && value <= most) return value;
  throw std::invalid_argument(
      formatted("--{} needs a whole number from {} to {}, not `{}`", flag, least, most, printable(digits)));
}

std::vector<GenerateFlag> generate_flags() {
  using enum GenerateMode;
  const std::vector<GenerateMode> new_puzzles{grid, whodunit, liars, mystery};
  const std::vector<GenerateMode> puzzles{grid, file, whodunit, liars, mystery};
  return {
      {"size",
       "SIZE",
       "Positions by further categories (default 5x4), or a range such as 3x3..6x6. For a mystery, suspects "
       "by categories (4x3); for liars, the speakers (4); for a whodunit, values by attributes (5x3) or a "
       "list such as 7,5,6,4",
       {grid, whodunit, survey, liars, mystery}},
      {"clues",
       "KIND,...",
       formatted("Kinds of clue, with optional weights as in same:3. Presets: {}. Kinds: {}",
                 join_words(clue_preset_names(), "and"), join_words(clue_kind_names(), "and")),
       {grid, file, mystery}},
      {"difficulty", "LEVEL,...",
       "Make puzzles of exactly this level, or of one of these: easy, medium, hard or expert", puzzles},
      {"theme",
       "NAME,...",
       "The vocabulary: an .lp file, any, or " + join_words(theme_names(), "or"),
       {grid, whodunit, mystery}},
      {"language", "CODE", "The language of the puzzles: " + join_words(words::languages(), "or"), puzzles},
      {"format", "FORMAT", "A puzzle file (the default), prose, a line of JSON each, or a book", puzzles},
      {"title", "TEXT", "Name the book, and give it a title page", puzzles},
      {"answers", "", "Add solutions and walk-throughs at the back of the book", puzzles},
      {"tables", "", "Add solutions at the back of the book, without walk-throughs", puzzles},
      {"grade", "", "Give each puzzle's level", puzzles},
      {"steps", "", "Give each puzzle's solution step by step, in text or jsonl", puzzles},
      {"choices", "N", "Give the question N lettered options", new_puzzles},
      {"split", "PART", "Make only puzzles for training, or only the tenth that is kept for testing",
       new_puzzles},
      {"distinct", "", "Make no two puzzles that differ only in names, wording or order", puzzles},
      {"seed",
       "S",
       "The same seed gives the same puzzles (default: a new one, which is shown)",
       {grid, file, whodunit, survey, liars, mystery}},
      {"count", "N", "How many puzzles to make (default 1)", puzzles},
      {"start", "K", "The number of the first puzzle (default 0)", puzzles},
      {"liars", "", "Make a puzzle of knights, who tell the truth, and knaves, who lie", {liars}},
      {"spies", "K", "Add K islanders who may say anything", {liars}},
      {"mystery", "", "Make a mystery with a grid of suspects, of whom the culprit lies", {mystery}},
      {"dialogue", "", "Make a whodunit, in which witnesses speak in turn", {whodunit, survey}},
      {"suspects", "N", "How many suspects a whodunit has", {whodunit, survey}},
      {"lines", "N", "The least number of spoken lines in a whodunit", {whodunit}},
      {"survey", "TRIALS", "Measure how often a random whodunit works out", {survey}},
      {"json", "", "Print the survey as JSON", {survey}},
  };
}

GenerateMode generate_mode(const GenerateRequest& request) {
  const GenerateMode mode = mode_asked_for(request);
  const std::vector<GenerateFlag> known = generate_flags();
  for (const auto& [name, value] : request.flags) {
    const auto flag = std::ranges::find(known, name, &GenerateFlag::name);
    if (flag == known.end())
      throw std::invalid_argument(formatted("generate has no option --{}", printable(name)));
    if (std::ranges::count(flag->modes, mode) == 0) throw std::invalid_argument(mismatch(*flag, mode));
  }
  return mode;
}

}  // namespace cluec::app
