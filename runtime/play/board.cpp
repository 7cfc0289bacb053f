#include "runtime/play/board.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/grid.h"
#include "runtime/play/square_rules.h"
#include "runtime/play/truth.h"

namespace cluec {
namespace {

// Past these, a board is too large to be of use to a person.
constexpr int most_staircase_columns = 40;
constexpr int most_tiles = 10'000;
constexpr int most_strip_values = 120;
constexpr std::size_t most_strip_cells = 5'000;
constexpr int most_slot_values = 16;
constexpr std::size_t most_family_cells = 5'000;
constexpr std::size_t most_listed_candidates = 500;
constexpr std::size_t most_combined_candidates = 100;
constexpr std::size_t most_combined_unknowns = 12;

Board::Layout choose_layout(const Puzzle& puzzle) {
  if (puzzle.category_count() < 2) return Board::Layout::none;
  const int items_to_place = puzzle.item_count() - puzzle.rows();
  const bool has_places = puzzle.categories[puzzle.anchor()].layout != Category::Layout::plain;
  if (!has_places && items_to_place <= most_staircase_columns) return Board::Layout::staircase;
  return items_to_place * puzzle.rows() <= most_tiles ? Board::Layout::tiles : Board::Layout::none;
}

void add_grid_cells(const Puzzle& puzzle, Board& board) {
  const auto is_place = [&](ItemId item) { return puzzle.category_of(item) == puzzle.anchor(); };
  for (ItemId a = 0; a < puzzle.item_count(); ++a) {
    for (ItemId b = 0; b < puzzle.item_count(); ++b) {
      const bool is_cell = board.layout == Board::Layout::staircase
                               ? puzzle.category_of(a) < puzzle.category_of(b)
                               : !is_place(a) && is_place(b);
      if (is_cell) board.ticks.push_back(Fact::cell(a, b, true));
    }
  }
}

/// Where the categories are no full grid, an item's cells need one more, for its being in no row.
void add_left_out_cells(const Puzzle& puzzle, Board& board) {
  if (board.layout == Board::Layout::none || Grid::of(puzzle)) return;
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    if (puzzle.may_be_left_out(item)) board.ticks.push_back(Fact::used(item, false));
  }
}

void add_grid_fields(const Puzzle& puzzle, const Solution& solution, Board& board) {
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    if (puzzle.category_of(item) == puzzle.anchor()) continue;
    const int row = solution[puzzle.variable_of_item(item)];
    const std::vector<Value>& places = puzzle.categories[puzzle.anchor()].items;
    board.fields.push_back({Field::Kind::item, item, row == puzzle.left_out() ? "" : places[row].name});
  }
}

void add_value_cells(const Puzzle& puzzle, int unknown, Board& board) {
  const Unknown& declared = puzzle.unknowns[unknown];
  for (int value = has_one_cell(declared) ? 1 : 0; value < declared.values->size(); ++value)
    board.ticks.push_back(Fact::value(unknown, value, true));
}

void choose_families(const Puzzle& puzzle, Board& board) {
  std::size_t taken = 0;
  for (int index = 0; index < std::ssize(puzzle.families); ++index) {
    const Family& family = puzzle.families[index];
    if (family.is_given() || family.values->size() > most_slot_values) continue;
    const auto cells = static_cast<std::size_t>(family.size) * (family.is_flag ? 1 : family.values->size());
    if (taken + cells > most_family_cells) continue;
    taken += cells;
    board.families.push_back(index);
  }
}

/// Gives each unknown that is in no table a strip of its values, or a field if they are too many.
void add_strips(const Puzzle& puzzle, const Solution& solution, Board& board) {
  const std::size_t most_cells = board.ticks.size() + most_strip_cells;
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    const Unknown& declared = puzzle.unknowns[unknown];
    if (declared.family && std::ranges::binary_search(board.families, *declared.family)) continue;
    const ValueList& values = *declared.values;
    if (has_one_cell(declared) || values.size() > most_strip_values ||
        board.ticks.size() + values.size() > most_cells) {
      board.fields.push_back({Field::Kind::unknown, unknown, values.at(solution[declared.variable]).name});
    } else {
      board.strips.push_back(unknown);
      add_value_cells(puzzle, unknown, board);
    }
  }
}

/// The ways to meet the declarations and the first statements, or none if there are more than `most`.
std::vector<Solution> candidates_after(const Puzzle& puzzle, int statement_count, std::size_t most,
                                       const Context& context) {
  std::vector<int> later(puzzle.statements.size() - statement_count);
  std::iota(later.begin(), later.end(), statement_count);
  Puzzle start = without_statements(puzzle, later);
  start.asks.clear();
  start.expectations.clear();

  std::vector<Solution> candidates;
  for_each_solution(PlayedPuzzle(std::move(start)), context, [&](const Solution& candidate) {
    candidates.push_back(candidate);
    return candidates.size() <= most;
  });
  if (candidates.size() > most) return {};
  std::ranges::sort(candidates);
  return candidates;
}

/// A table's rows are the natural board. So are the combinations in a dialogue, since an announcement
/// often rules out a combination but none of its values.
void add_candidates(const Puzzle& puzzle, Board& board, const Context& context) {
  const std::size_t unknowns = puzzle.unknowns.size();
  const bool is_one_table =
      !puzzle.candidate_tables.empty() && puzzle.candidate_tables[0].unknowns.size() == unknowns;
  const bool combines = unknowns > 1 && unknowns <= most_combined_unknowns;
  if (is_one_table) {
    board.candidates = candidates_after(puzzle, 0, most_listed_candidates, context);
  } else if (combines && (puzzle.is_dialogue() || !puzzle.candidate_tables.empty())) {
    board.candidates = candidates_after(puzzle, 0, most_combined_candidates, context);
  }
  if (!board.candidates.empty() || !combines || !puzzle.is_dialogue()) return;

  board.candidates = candidates_after(puzzle, puzzle.opening_statement(), most_combined_candidates, context);
  if (board.candidates.size() == 1) board.candidates.clear();  // It would give the answer away.
  board.narrowed = !board.candidates.empty();
}

void add_cells(const Puzzle& puzzle, const Solution& solution, Board& board) {
  board.layout = choose_layout(puzzle);
  if (board.layout == Board::Layout::none) {
    add_grid_fields(puzzle, solution, board);
  } else {
    add_grid_cells(puzzle, board);
  }
  choose_families(puzzle, board);
  add_strips(puzzle, solution, board);
  add_left_out_cells(puzzle, board);
  for (const int index : board.families) {
    const Family& family = puzzle.families[index];
    for (int member = 0; member < family.size; ++member)
      add_value_cells(puzzle, family.first_unknown + member, board);
  }
  add_square_rules(puzzle, board);
}

std::vector<Field> question_fields(const Puzzle& puzzle, const Board& board,
                                   const std::vector<Answer>& answers) {
  std::vector<Field> fields;
  for (const Answer& answer : answers) {
    Field field{Field::Kind::ask, static_cast<int>(fields.size()), answer.possible[0]};
    const std::vector<Truth> truth =
        answer.witness ? truth_in(puzzle, board, *answer.witness) : std::vector<Truth>();
    for (int cell = 0; cell < std::ssize(truth); ++cell) {
      if (truth[cell] == Truth::yes) field.example.push_back(cell);
    }
    fields.push_back(std::move(field));
  }
  return fields;
}

}  // namespace

Board choose_board(const Puzzle& puzzle, const SolveResult& solved, const Context& context) {
  Board board;
  if (puzzle.categories.empty()) add_candidates(puzzle, board, context);
  if (board.candidates.empty()) add_cells(puzzle, solved.solutions[0], board);
  // With several solutions the board is only for working, and the questions are the goal.
  if (solved.status == Status::multiple) board.fields = question_fields(puzzle, board, solved.answers);
  board.truth = truth_of_cells(puzzle, board, solved, context);
  return board;
}

}  // namespace cluec
