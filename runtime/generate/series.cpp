#include "runtime/generate/series.h"

#include <algorithm>
#include <stdexcept>

#include "grammar/text/formatted.h"
#include "runtime/explain/explain.h"
#include "runtime/generate/liars.h"
#include "runtime/generate/mystery.h"
#include "runtime/generate/whodunit_inquiry.h"

namespace cluec {
namespace {

/// A puzzle is for testing one time in ten, so this many misses mean that the size has no such puzzle.
constexpr int most_rejected_puzzles = 300;
/// A size may not reach a level, in which case another is drawn.
constexpr int most_failed_sizes = 12;

}  // namespace

WhodunitOptions SeriesOptions::whodunit_of(int values, int attributes) const {
  constexpr int far_too_many = 1000;  // Keeps the list small until it is refused.
  WhodunitOptions sized = whodunit;
  if (sized.sizes.empty()) sized.sizes.assign(std::min(attributes, far_too_many), values);
  return sized;
}

Series::Series(SeriesOptions options) : options_(std::move(options)) {
  check_size(options_.rows.least, options_.categories.least);
  check_size(options_.rows.most, options_.categories.most);
  const bool asks_for_a_row =
      options_.kind == SeriesOptions::Kind::grid || options_.kind == SeriesOptions::Kind::mystery;
  if (asks_for_a_row && options_.choices > options_.rows.most) {
    throw std::invalid_argument(
        formatted("a question at this size has only {} answers, so it cannot have {} choices",
                  options_.rows.most, options_.choices));
  }
  if (options_.kind == SeriesOptions::Kind::grid) {
    prepare_grids();
  } else if (options_.themes.empty() && options_.kind != SeriesOptions::Kind::liars && !options_.draft) {
    options_.themes.push_back(*load_theme("manor", options_.language).value);
  }
}

void Series::check_size(int rows, int categories) const {
  switch (options_.kind) {
    case SeriesOptions::Kind::grid: return check_grid_size(rows, categories);
    case SeriesOptions::Kind::completed: return;
    case SeriesOptions::Kind::whodunit: return check_whodunit_options(options_.whodunit_of(rows, categories));
    case SeriesOptions::Kind::liars: return check_liars_options({rows, options_.spies});
    case SeriesOptions::Kind::mystery: return check_mystery_options({rows, categories});
  }
}

/// Of several themes, those that do not suit the kinds of clue are left out.
void Series::prepare_grids() {
  std::vector<std::optional<Theme>> themes(options_.themes.begin(), options_.themes.end());
  if (themes.empty()) themes.emplace_back();
  for (const std::optional<Theme>& theme : themes) {
    try {
      std::vector<GridGenerator> by_rows;
      for (int rows = options_.rows.least; rows <= options_.rows.most; ++rows)
        by_rows.emplace_back(GridOptions{rows, 1, options_.clues, std::nullopt, theme, options_.language});
      grids_.push_back(std::move(by_rows));
    } catch (const CannotBeMet&) {
      if (grids_.empty() && &theme == &themes.back()) throw;
    }
  }
}

WrittenPuzzle Series::make(const Recipe& recipe, std::uint64_t number, Random& random,
                           const Context& context) const {
  const auto& [rows, categories, theme, level] = recipe;
  const auto written = [&](GeneratedPuzzle made) {
    return write_generated(std::move(made), options_.seed, number);
  };
  switch (options_.kind) {
    case SeriesOptions::Kind::grid:
      return written(
          grids_[theme][rows - options_.rows.least].with(categories, level).generate(random, context));
    case SeriesOptions::Kind::completed:
      return write_completed(*options_.draft, {options_.seed, number, true, options_.clues, level}, context);
    case SeriesOptions::Kind::whodunit:
      return write_whodunit(
          generate_whodunit(options_.whodunit_of(rows, categories), options_.themes[theme], random, context),
          options_.seed, number);
    case SeriesOptions::Kind::liars:
      return written(generate_liars({rows, options_.spies, level, options_.language}, random, context));
    case SeriesOptions::Kind::mystery: break;
  }
  return written(
      generate_mystery({rows, categories, options_.clues, level}, options_.themes[theme], random, context));
}

/// What the puzzle lacks, if it is not as was asked. It gives the puzzle its choices.
std::optional<std::string> Series::objection_to(WrittenPuzzle& written, Random& draws,
                                                const Context& context) const {
  if (options_.split && split_of(puzzle_key(written.puzzle, written.solution)) != options_.split)
    return formatted("belongs to the {} split", options_.split == DatasetSplit::test ? "test" : "train");
  // The other kinds aim at their level.
  const bool is_graded_now = written.level && options_.kind == SeriesOptions::Kind::whodunit;
  if (is_graded_now && explain(written.puzzle, context).difficulty != written.level)
    return formatted("is {}", difficulty_name(*written.level));
  if (options_.choices == 0) return std::nullopt;
  written.choices = draw_choices(written.puzzle, written.solution, options_.choices, draws);
  if (!written.choices) return formatted("has a question with {} answers", options_.choices);
  return std::nullopt;
}

WrittenPuzzle Series::puzzle(std::uint64_t number, const Context& context) const {
  Random random(options_.seed, number);
  Random draws(~options_.seed, number);  // Its own stream, so that these options change no other puzzle.
  const int themes = static_cast<int>(grids_.empty() ? options_.themes.size() : grids_.size());
  Recipe recipe;
  if (!options_.levels.empty()) recipe.level = draws.pick(options_.levels);
  for (int rejected = 0, failed = 0;;) {
    context.check_time();
    recipe = {options_.rows.draw(draws), options_.categories.draw(draws), draws.below(themes), recipe.level};
    std::optional<WrittenPuzzle> written;
    try {
      written = make(recipe, number, random, context);
    } catch (const CannotBeMet&) {
      if (!options_.sizes_vary() || ++failed == most_failed_sizes) throw;
      continue;
    }
    written->level = recipe.level;
    const std::optional<std::string> objection = objection_to(*written, draws, context);
    if (!objection) return *std::move(written);
    if (++rejected == most_rejected_puzzles)
      throw CannotBeMet(
          formatted("found no puzzle that {} in {} tries; try another size", *objection, rejected));
  }
}

}  // namespace cluec
