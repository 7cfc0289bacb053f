#include "runtime/app/generate_options.h"

#include <algorithm>
#include <charconv>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/generate/clue_mix.h"
#include "runtime/support/split.h"

namespace cluec::app {
namespace {

constexpr int most_of_anything = 1'000'000;  // Only keeps it an int; each kind has its own, lower limits.

/// What --size is like in a mode.
struct SizeForm {
  SeriesOptions::Kind kind;
  std::string_view usual;
  std::string_view description;
};

SizeForm size_form(GenerateMode mode) {
  using Kind = SeriesOptions::Kind;
  switch (mode) {
    case GenerateMode::grid: return {Kind::grid, "5x4", "positions by categories, as in 5x4 or 3x3..6x6"};
    case GenerateMode::file: return {Kind::completed, "1x1", ""};
    case GenerateMode::liars: return {Kind::liars, "4", "the number of speakers, as in 5 or 3..8"};
    case GenerateMode::mystery:
      return {Kind::mystery, "4x3", "suspects by categories, as in 4x3 or 3x2..5x3"};
    case GenerateMode::whodunit:
    case GenerateMode::survey: break;
  }
  return {Kind::whodunit, "5x3", "values by attributes, as in 5x3, or a list, as in 7,5,6,4"};
}

/// Positive numbers between separators; nothing if the text is anything else.
std::vector<int> numbers_in(std::string_view text, std::string_view separator) {
  std::vector<int> numbers;
  for (const std::string& part : split_at(text, separator)) {
    int number = 0;
    const char* end = part.data() + part.size();
    if (std::from_chars(part.data(), end, number).ptr != end || number < 1) return {};
    numbers.push_back(number);
  }
  return numbers;
}

void read_size(const std::string& given, const SizeForm& form, SeriesOptions& options) {
  if (form.kind == SeriesOptions::Kind::whodunit) options.whodunit.sizes = numbers_in(given, ",");
  if (!options.whodunit.sizes.empty()) return;

  std::string text = given;
  std::ranges::replace(text, 'X', 'x');
  const std::vector<std::string> ends = split_at(text, "..");
  const std::vector<int> least = numbers_in(ends.front(), "x");
  const std::vector<int> most = numbers_in(ends.back(), "x");
  const std::size_t sides = numbers_in(form.usual, "x").size();
  if (ends.size() > 2 || least.size() != sides || most.size() != sides)
    throw std::invalid_argument(formatted("--size needs {}, not `{}`", form.description, printable(given)));
  if (least.front() > most.front() || least.back() > most.back())
    throw std::invalid_argument(
        formatted("each number of a range of sizes must rise or stay, unlike in `{}`", given));
  options.rows = {least.front(), most.front()};
  if (sides > 1) options.categories = {least.back(), most.back()};
}

std::vector<Difficulty> levels_in(const std::string& text) {
  std::vector<Difficulty> levels;
  for (const std::string& name : split_at(text, ",")) {
    const std::optional<Difficulty> level = difficulty_named(name);
    if (!level) {
      throw std::invalid_argument(
          formatted("--difficulty needs easy, medium, hard or expert, or a list such as easy,hard, not `{}`",
                    printable(text)));
    }
    levels.push_back(*level);
  }
  return levels;
}

DatasetSplit split_named(const std::string& name) {
  if (name == "train") return DatasetSplit::train;
  if (name == "test") return DatasetSplit::test;
  throw std::invalid_argument(formatted("--split needs train or test, not `{}`", printable(name)));
}

}  // namespace

SeriesOptions series_options(const GenerateRequest& request, GenerateMode mode) {
  const SizeForm form = size_form(mode);
  SeriesOptions options{.kind = form.kind, .language = request.text("language").value_or("")};
  read_size(request.text("size").value_or(std::string(form.usual)), form, options);
  if (const auto levels = request.text("difficulty")) options.levels = levels_in(*levels);
  if (const auto split = request.text("split")) options.split = split_named(*split);
  if (const auto clues = request.text("clues")) {
    parse_clue_mix(*clues);  // A slip should be reported even if no grid clue is drawn.
    options.clues = *clues;
  }
  const auto count = [&](const std::string& flag, int least, int most) {
    return static_cast<int>(request.number(flag, least, most).value_or(0));
  };
  options.spies = count("spies", 0, most_of_anything);
  options.choices = count("choices", 2, most_choices);
  options.whodunit.least_lines = count("lines", 0, most_of_anything);
  if (request.has("suspects")) options.whodunit.suspects = count("suspects", 1, most_of_anything);
  return options;
}

GeneratedFormat generated_format(const GenerateRequest& request) {
  const std::string name = request.text("format").value_or("lp");
  GeneratedFormat format{.grade = request.has("grade") || request.has("difficulty"),
                         .steps = request.has("steps")};
  if (name == "text") {
    format.kind = GeneratedFormat::Kind::text;
  } else if (name == "jsonl") {
    format.kind = GeneratedFormat::Kind::jsonl;
  } else if (name != "lp" && !request.makes_book()) {
    throw std::invalid_argument(
        formatted("--format needs lp, text, jsonl, html or markdown, not `{}`", printable(name)));
  } else if (format.steps) {
    throw std::invalid_argument("--steps needs --format jsonl or --format text");
  }
  return format;
}

std::optional<RenderOptions> book_asked_for(const GenerateRequest& request) {
  if (!request.makes_book()) {
    for (const char* flag : {"title", "answers", "tables"}) {
      if (request.has(flag))
        throw std::invalid_argument(formatted("--{} needs --format html or --format markdown", flag));
    }
    return std::nullopt;
  }
  if (request.has("choices")) throw std::invalid_argument("--choices does not go with a book");
  return RenderOptions{.format = request.flags.at("format"),
                       .answers = request.has("answers"),
                       .tables = request.has("tables"),
                       .title = request.text("title").value_or(""),
                       .easiest_first = true};
}

}  // namespace cluec::app
