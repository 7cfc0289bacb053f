#include "runtime/generate/generate.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/evaluate.h"
#include "compiler/grid.h"
#include "compiler/lower.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/clue_plan.h"
#include "runtime/generate/question.h"
#include "runtime/search/grid/sat.h"

namespace cluec {
namespace {

constexpr int most_grid_categories = 63;  // With the positions, they fill the propagator's 64-bit set.

Theme default_theme_for(const GridOptions& options) {
  const std::string& clues = options.clues;
  const auto is_about_numbers = [](const WeightedKind& each) { return each.kind->is_about_numbers(); };
  const bool magazine = !clues.empty() && std::ranges::any_of(parse_clue_mix(clues), is_about_numbers);
  return *load_theme(std::string(magazine ? default_magazine_theme : default_theme), options.language).value;
}

ClueDeck deck_for(const GridOptions& options, const Theme& theme) {
  Random random(0);
  Puzzle sample = draw_declarations(theme, options.rows, 1, random);
  const Category order = sample.categories[0];
  // The kinds must suit every run of places that a puzzle may draw from the theme's order.
  if (theme.order.size() > options.rows) sample.categories[0] = theme.order;
  const ClueMix wanted = parse_clue_mix(options.clues.empty() ? default_clues(theme.order) : options.clues);
  const ClueMix mix = kinds_suited_to(sample, wanted);
  if (mix.empty())
    throw CannotBeMet(formatted("{} clues do not suit this theme's order", quote_kinds(wanted)));

  const bool is_circle = theme.order.layout == Category::Layout::circle;
  const auto pins = [&](const WeightedKind& each) {
    return each.kind->pins && (!is_circle || each.kind->need == OrderNeed::nothing);
  };
  if (std::ranges::none_of(mix, pins)) {
    throw CannotBeMet(
        formatted("{} clues cannot pin down one solution, as they also hold when the grid is {}; add a "
                  "kind such as `at`",
                  quote_kinds(mix), is_circle ? "turned round" : "mirrored"));
  }
  return {mix, order};
}

void append_question(Puzzle& puzzle, GridQuestion question) {
  Term asked = compound_term(Term::Kind::of, {item_term(question.item)}, question.category);
  puzzle.asks.push_back(make_quantity(puzzle, std::move(asked)));
}

}  // namespace

void check_grid_size(int rows, int categories) {
  if (rows >= 2 && rows <= most_grid_rows && categories >= 1 && categories <= most_grid_categories) return;
  throw std::invalid_argument(formatted("a grid needs 2 to {} positions and 1 to {} categories besides them",
                                        most_grid_rows, most_grid_categories));
}

struct GridGenerator::Shared {
  explicit Shared(const GridOptions& options)
      : theme(options.theme ? *options.theme : default_theme_for(options)), deck(deck_for(options, theme)) {}

  Theme theme;
  ClueDeck deck;
};

GridGenerator::GridGenerator(const GridOptions& options)
    : rows_(options.rows), categories_(options.categories), difficulty_(options.difficulty) {
  check_grid_size(rows_, categories_);
  shared_ = std::make_shared<const Shared>(options);
}

GridGenerator GridGenerator::with(int categories, std::optional<Difficulty> difficulty) const {
  check_grid_size(rows_, categories);
  GridGenerator other = *this;
  other.categories_ = categories;
  other.difficulty_ = difficulty;
  return other;
}

GeneratedPuzzle GridGenerator::generate(Random& random, const Context& context) const {
  const auto& [theme, deck] = *shared_;
  const GridSize size{rows_, categories_ + 1};
  const bool is_searched = proof_for(size) == ProofMethod::search;
  if (difficulty_ == Difficulty::expert && !is_searched) {
    throw CannotBeMet(formatted("expert puzzles need a search, which is kept to grids of at most {0}x{0}",
                                most_for_search));
  }
  Random wording(random.next());  // Its own stream, so that the vocabulary has no bearing on the logic.
  PlayedPuzzle puzzle(draw_declarations(theme, rows_, categories_, wording));
  // The kernel numbers the items as a Grid does, so its clues and its solution are the puzzle's too.
  if (const std::optional<Grid> grid = Grid::of(puzzle); !grid || grid->anchor() != 0)
    throw std::logic_error("a theme gave no full grid");
  FilledGrid solution = random_grid(size, random);

  const CluePlan plan{deck, solution, random, context};
  GridClues clues = difficulty_ ? plan.graded_clues(puzzle, *difficulty_) : plan.minimal_clues();
  if (context.log) context.log(formatted("chose {} clues", clues.size()));
  random.shuffle(clues);
  std::vector<Term> terms;
  terms.reserve(clues.size());
  for (const GridClue& clue : clues) terms.push_back(deck.term(puzzle, clue));
  append_numbered(puzzle, std::move(terms));
  if (const auto question = choose_question(puzzle, clues, solution, difficulty_, random, context))
    append_question(puzzle, *question);

  if (!is_solution(puzzle, solution.rows) || !has_no_rival(size, solution.rows, clues, context))
    throw std::logic_error("a generated puzzle failed its proof");
  if (context.log) context.log("CaDiCaL proved that there is no other solution");
  return {std::move(puzzle), std::move(solution.rows), difficulty_ || is_searched};
}

}  // namespace cluec
