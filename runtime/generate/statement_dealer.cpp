#include "runtime/generate/statement_dealer.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/generate/clue_plan.h"
#include "runtime/generate/plain_facts.h"
#include "runtime/generate/unknown_clues.h"

namespace cluec {
namespace {

/// After this many rounds, an unknown that is still open is simply told.
constexpr int rounds_of_hints = 12;
constexpr int most_rounds_of_clues = 300;

/// The general solver minimises these clues, so a very large grid gets the plainest.
std::string_view clues_to_suit(const Puzzle& puzzle) {
  if (proof_for({puzzle.rows(), puzzle.category_count()}) == ProofMethod::propagation) return "at,same";
  return default_clues(puzzle.categories[puzzle.anchor()]);
}

/// Category by category, with the anchor and the first having changed places.
std::vector<ItemId> items_in_rows(const Puzzle& puzzle, const Solution& solution) {
  std::vector<ItemId> items;
  for (int place = 0; place < puzzle.category_count(); ++place) {
    const int category = place == 0 ? puzzle.anchor() : place == puzzle.anchor() ? 0 : place;
    for (int index = 0; index < puzzle.categories[category].size(); ++index) {
      const ItemId item = puzzle.item_id(category, index);
      if (solution[puzzle.variable_of_item(item)] != puzzle.left_out()) items.push_back(item);
    }
  }
  return items;
}

}  // namespace

StatementDealer::StatementDealer(const Puzzle& puzzle, const Solution& solution, std::string_view clues,
                                 Random& random)
    : puzzle_(puzzle), solution_(solution), random_(random) {
  if (puzzle.category_count() < 2 || puzzle.rows() < 2 || puzzle.rows() > most_grid_rows) return;
  const ClueMix wanted = parse_clue_mix(clues.empty() ? clues_to_suit(puzzle) : clues);
  const ClueMix mix = kinds_suited_to(puzzle, wanted);
  if (mix.empty())
    throw CannotBeMet(formatted("{} clues do not suit this puzzle's order", quote_kinds(wanted)));
  deck_.emplace(mix, puzzle.categories[puzzle.anchor()]);

  items_ = items_in_rows(puzzle, solution);
  std::vector<int> rows;
  rows.reserve(items_.size());
  for (const ItemId item : items_) rows.push_back(solution[puzzle.variable_of_item(item)]);
  grid_.emplace(puzzle.rows(), std::move(rows));
}

void StatementDealer::deal_enough(AddedClues& added, const Context& context) {
  if (deck_) deal_whole_grid(added, context);
  for (int round = 0; !added.are_enough(); ++round) {
    if (round == most_rounds_of_clues) {
      throw CannotBeMet(
          formatted("these kinds of clue cannot {}; add another kind, such as `at`",
                    added.level() ? "bring the puzzle to that level" : "pin down one solution"));
    }
    deal_round(added, round >= rounds_of_hints);
  }
}

// The grid kernel finds these far sooner than rounds of dealing would.
void StatementDealer::deal_whole_grid(AddedClues& added, const Context& context) {
  const std::optional<GridClues> clues =
      collect_clues(*deck_, *grid_, ProofMethod::propagation, random_, context);
  if (!clues) return;
  for (const GridClue& clue : drop_spare_clues(*clues, *grid_, ProofMethod::propagation, context)) {
    Term term = term_of(clue);
    if (!gives_answer_away(puzzle_, term)) added.add(std::move(term));
  }
}

void StatementDealer::deal_round(AddedClues& added, bool may_tell) {
  std::vector<VariableId> subjects = added.open_variables();
  // The solution may be the only one and still be beyond the level's rules.
  if (subjects.empty()) subjects = free_variables(puzzle_);
  random_.shuffle(subjects);
  subjects.resize((subjects.size() + 1) / 2);
  for (const VariableId subject : subjects) {
    const Variable& variable = puzzle_.variables[subject];
    std::optional<Term> clue;
    if (variable.is_item()) {
      clue = about_item(variable.index);
    } else {
      clue = may_tell ? fact_about(puzzle_, subject, solution_[subject])
                      : clue_about_unknown(puzzle_, solution_, variable.index, random_);
    }
    if (clue && (may_tell || !gives_answer_away(puzzle_, *clue))) added.add(*std::move(clue));
  }
}

std::optional<Term> StatementDealer::about_item(ItemId item) {
  const VariableId variable = puzzle_.variable_of_item(item);
  if (!deck_) return fact_about(puzzle_, variable, solution_[variable]);
  if (solution_[variable] == puzzle_.left_out()) {
    // A long list of what is left out is dull, so mostly the clue is about an item that is in.
    const int category = puzzle_.category_of(item);
    if (random_.below(puzzle_.categories[category].size()) < 2)
      return fact_about(puzzle_, variable, puzzle_.left_out());
    item = puzzle_.item_in_row(solution_, category, random_.below(puzzle_.rows()));
  }
  const auto is_it = [&](int cell) { return items_[cell] == item; };
  for (int draws = 4 * grid_->size.items(); draws > 0; --draws) {
    const std::optional<GridClue> clue = deck_->draw(*grid_, random_);
    if (clue && std::ranges::any_of(clue->used_items(), is_it)) return term_of(*clue);
  }
  return std::nullopt;
}

Term StatementDealer::term_of(GridClue clue) const {
  for (int& item : clue.items) item = items_[item];
  return deck_->term(puzzle_, clue);
}

}  // namespace cluec
