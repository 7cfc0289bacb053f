#include "runtime/generate/generate.h"

#include <algorithm>
#include <stdexcept>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "grammar/text/formatted.h"
#include "runtime/generate/clue_plan.h"
#include "runtime/generate/question.h"
#include "runtime/search/grid/sat.h"

namespace cluec {
namespace {

constexpr int most_grid_categories = 63;  // With the positions, they fill the propagator's 64-bit set.

void check_size(const GridOptions& options) {
  if (options.rows < 2 || options.rows > most_grid_rows || options.categories < 1 ||
      options.categories > most_grid_categories) {
    throw std::invalid_argument(
        formatted("a grid needs 2 to {} positions and 1 to {} categories besides them", most_grid_rows,
                  most_grid_categories));
  }
  if (options.difficulty == Difficulty::expert &&
      proof_for({options.rows, options.categories + 1}) != Proof::search) {
    throw CannotBeMet(formatted("expert puzzles need a search, which is kept to grids of at most {0}x{0}",
                                most_for_search));
  }
}

Theme default_theme_for(const std::string& clues) {
  const auto is_about_numbers = [](const WeightedKind& each) { return each.kind->is_about_numbers(); };
  const bool magazine = !clues.empty() && std::ranges::any_of(parse_clue_mix(clues), is_about_numbers);
  return *load_theme(std::string(magazine ? default_magazine_theme : default_theme)).value;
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

void append_clues(Puzzle& puzzle, const ClueDeck& deck, const GridClues& clues) {
  puzzle.statements.reserve(clues.size());
  for (const GridClue& clue : clues) {
    Statement statement = make_statement(puzzle, deck.term(puzzle, clue));
    statement.label = std::to_string(puzzle.statements.size() + 1);
    append_statement(puzzle, std::move(statement));
  }
}

void append_question(Puzzle& puzzle, GridQuestion question) {
  Term asked = compound_term(Term::Kind::of, {item_term(question.item)}, question.category);
  puzzle.asks.push_back(make_quantity(puzzle, std::move(asked)));
}

}  // namespace

struct GridGenerator::State {
  explicit State(GridOptions given)
      : options(std::move(given)),
        theme(options.theme ? *options.theme : default_theme_for(options.clues)),
        deck(deck_for(options, theme)) {}

  GridOptions options;
  Theme theme;
  ClueDeck deck;
};

GridGenerator::GridGenerator(GridOptions options) {
  check_size(options);
  state_ = std::make_unique<const State>(std::move(options));
}

GridGenerator::~GridGenerator() = default;

GeneratedGrid GridGenerator::generate(std::uint64_t seed, std::uint64_t number,
                                      const Context& context) const {
  const auto& [options, theme, deck] = *state_;
  Random random(seed, number);
  Random wording(random.next());  // Its own stream, so that the vocabulary has no bearing on the logic.
  Puzzle puzzle = draw_declarations(theme, options.rows, options.categories, wording);
  FilledGrid solution = random_grid({options.rows, options.categories + 1}, random);

  const CluePlan plan{deck, solution, random, context};
  GridClues clues =
      options.difficulty ? plan.graded_clues(puzzle, *options.difficulty) : plan.minimal_clues();
  if (context.log) context.log(formatted("chose {} clues for puzzle {}", clues.size(), number));
  random.shuffle(clues);
  append_clues(puzzle, deck, clues);
  if (const auto question = choose_question(puzzle, clues, solution, options.difficulty, random, context))
    append_question(puzzle, *question);

  if (!is_solution(puzzle, solution.rows) ||
      RivalSat(solution.size, solution.rows, clues, context).has_rival()) {
    throw std::logic_error("a generated puzzle failed its proof");
  }
  if (context.log) context.log("CaDiCaL proved that there is no other solution");
  const bool minimal = options.difficulty || proof_for(solution.size) == Proof::search;
  return {std::move(puzzle), std::move(solution.rows), minimal};
}

}  // namespace cluec
