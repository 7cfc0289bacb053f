#include "runtime/cli/generate_options.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/generate/clue_mix.h"

namespace cluec {
namespace {

constexpr int most_attributes = 1000;  // Only keeps a list small; a whodunit has its own, lower limit.
constexpr int most_suspects_or_lines = 1'000'000;

constexpr std::array mode_names{"a grid puzzle", "a FILE", "--dialogue", "--survey"};

struct ModalOption {
  Option option;
  std::vector<GenerateMode> modes;  // In which it has an effect.
};

std::vector<ModalOption> modal_options() {
  using enum GenerateMode;
  const std::vector<GenerateMode> puzzles{grid, file, whodunit};
  return {
      {{"--size", "SIZE",
        "Positions by further categories (default 5x4); for a whodunit, values by attributes "
        "(default 5x3) or a list such as 7,5,6,4"},
       {grid, whodunit, survey}},
      {{"--clues", "KIND,...",
        formatted("Kinds of clue, with optional weights as in same:3. Presets: {}. Kinds: {}",
                  join_words(clue_preset_names(), "and"), join_words(clue_kind_names(), "and"))},
       {grid, file}},
      {{"--difficulty", "LEVEL", "Make puzzles of exactly this level", {"easy", "medium", "hard", "expert"}},
       {grid, file}},
      {{"--theme", "NAME", "The vocabulary: an .lp file, or " + join_words(theme_names(), "or")}, {grid}},
      {{"--format",
        "FORMAT",
        "A puzzle file (the default), English, or a line of JSON each",
        {"lp", "text", "jsonl"}},
       puzzles},
      {{"--grade", "", "Give each puzzle's level"}, puzzles},
      {{"--steps", "", "Give each puzzle's solution step by step, in text or jsonl"}, puzzles},
      {{"--seed", "S", "The same seed gives the same puzzles (default: a new one, which is shown)"},
       {grid, file, whodunit, survey}},
      {{"--count", "N", "How many puzzles to make (default 1)"}, puzzles},
      {{"--start", "K", "The number of the first puzzle (default 0)"}, puzzles},
      {{"--jobs", "J", "How many threads may be used (default: one for each core)"},
       {grid, file, whodunit, survey}},
      {{"--dialogue", "", "Make a whodunit, in which witnesses speak in turn"}, {whodunit, survey}},
      {{"--suspects", "N", "How many suspects a whodunit has"}, {whodunit, survey}},
      {{"--lines", "N", "The least number of spoken lines in a whodunit"}, {whodunit}},
      {{"--survey", "TRIALS", "Measure how often a random whodunit works out"}, {survey}},
      {{"--json", "", "Print the survey as JSON"}, {survey}},
  };
}

[[noreturn]] void reject_option(const ModalOption& modal, GenerateMode mode) {
  const std::string& name = modal.option.name;
  if (name == "--json") throw UsageError("--json goes with --survey; for puzzles, use --format jsonl");
  if (mode == GenerateMode::grid) throw UsageError(formatted("{} needs --dialogue", name));
  throw UsageError(formatted("{} does not go with {}", name, mode_names[static_cast<int>(mode)]));
}

/// Positive numbers between any of the separators; nothing if the text is anything else.
std::vector<int> split_numbers(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t stop = std::min(text.find_first_of(separators, start), text.size());
    int number = 0;
    if (std::from_chars(text.data() + start, text.data() + stop, number).ptr != text.data() + stop ||
        number < 1)
      return {};
    numbers.push_back(number);
    start = stop + 1;
  }
  return numbers;
}

std::optional<Difficulty> difficulty_of(const Arguments& arguments) {
  return difficulty_named(arguments.text("--difficulty").value_or(""));
}

std::string clues_of(const Arguments& arguments) {
  const std::optional<std::string> clues = arguments.text("--clues");
  if (clues) parse_clue_mix(*clues);  // A slip should be reported even if no grid clue is drawn.
  return clues.value_or("");
}

std::vector<int> attribute_sizes(const std::string& text) {
  const std::vector<int> product = split_numbers(text, "xX");
  if (product.size() == 2) return std::vector(std::min(product[1], most_attributes), product[0]);
  std::vector<int> sizes = split_numbers(text, ",");
  if (!sizes.empty()) return sizes;
  throw UsageError(formatted(
      "--size needs values by attributes, as in 5x3, or a list, as in 7,5,6,4, not `{}`", printable(text)));
}

}  // namespace

std::vector<Option> generate_options() {
  std::vector<Option> options;
  for (ModalOption& modal : modal_options()) options.push_back(std::move(modal.option));
  return options;
}

GenerateMode generate_mode(const Arguments& arguments) {
  using enum GenerateMode;
  GenerateMode mode = grid;
  if (arguments.has("--dialogue")) mode = arguments.has("--survey") ? survey : whodunit;
  if (!arguments.files.empty()) mode = file;
  for (const ModalOption& modal : modal_options()) {
    if (arguments.has(modal.option.name) && std::ranges::count(modal.modes, mode) == 0)
      reject_option(modal, mode);
  }
  return mode;
}

GridOptions grid_options(const Arguments& arguments) {
  GridOptions options{.clues = clues_of(arguments), .difficulty = difficulty_of(arguments)};
  const std::optional<std::string> text = arguments.text("--size");
  if (!text) return options;
  const std::vector<int> size = split_numbers(*text, "xX");
  if (size.size() != 2) {
    throw UsageError(
        formatted("--size needs positions by categories, as in 5x4, not `{}`", printable(*text)));
  }
  options.rows = size[0];
  options.categories = size[1];
  return options;
}

CompletionOptions completion_options(const Arguments& arguments) {
  return {.varied = true, .clues = clues_of(arguments), .difficulty = difficulty_of(arguments)};
}

WhodunitOptions whodunit_options(const Arguments& arguments) {
  WhodunitOptions options{.sizes = attribute_sizes(arguments.text("--size").value_or("5x3"))};
  if (const auto suspects = arguments.number("--suspects", 1, most_suspects_or_lines))
    options.suspects = static_cast<int>(*suspects);
  options.least_lines = static_cast<int>(arguments.number("--lines", 0, most_suspects_or_lines).value_or(0));
  return options;
}

GeneratedFormat generated_format(const Arguments& arguments) {
  const std::string name = arguments.text("--format").value_or("lp");
  GeneratedFormat format{.grade = arguments.has("--grade") || arguments.has("--difficulty"),
                         .level = difficulty_of(arguments),
                         .steps = arguments.has("--steps")};
  if (name == "text") format.kind = GeneratedFormat::Kind::text;
  if (name == "jsonl") format.kind = GeneratedFormat::Kind::jsonl;
  if (name == "lp" && format.steps) throw UsageError("--steps needs --format jsonl or --format text");
  return format;
}

}  // namespace cluec
