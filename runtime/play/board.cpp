#include "runtime/play/board.h"

#include <algorithm>
#include <numeric>

#include "runtime/play/truth.h"

namespace cluec {
namespace {

// Past these, a board is too large to be of use to a person.
constexpr int most_staircase_columns = 40;
constexpr int most_tiles = 10'000;
constexpr int most_strip_values = 120;
constexpr std::size_t most_strip_cells = 5'000;
constexpr std::size_t most_listed_candidates = 500;
constexpr std::size_t most_combined_candidates = 100;
constexpr std::size_t most_combined_unknowns = 12;

Board::Grid choose_grid(const Puzzle& puzzle) {
  const int others = puzzle.category_count() - 1;
  if (others < 1) return Board::Grid::none;
  const bool has_places = puzzle.categories[puzzle.anchor()].layout != Category::Layout::plain;
  if (!has_places && others * puzzle.rows() <= most_staircase_columns) return Board::Grid::staircase;
  return others * puzzle.rows() * puzzle.rows() <= most_tiles ? Board::Grid::tiles : Board::Grid::none;
}

void add_grid_cells(const Puzzle& puzzle, Board& board) {
  for (ItemId a = 0; a < puzzle.item_count(); ++a) {
    for (ItemId b = 0; b < puzzle.item_count(); ++b) {
      const bool is_cell = board.grid == Board::Grid::staircase
                               ? puzzle.category_of(a) < puzzle.category_of(b)
                               : !puzzle.is_anchored(a) && puzzle.is_anchored(b);
      if (is_cell) board.ticks.push_back(Fact::cell(a, b, true));
    }
  }
}

void add_grid_fields(const Puzzle& puzzle, const Solution& solution, Board& board) {
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    if (puzzle.is_anchored(item)) continue;
    board.fields.push_back(
        {Field::Kind::item, item, puzzle.categories[puzzle.anchor()].items[solution[item]].name});
  }
}

/// Gives each unknown a strip of its values, or a field if they are too many.
void add_unknowns(const Puzzle& puzzle, const Solution& solution, Board& board) {
  const std::size_t most_cells = board.ticks.size() + most_strip_cells;
  for (int unknown = 0; unknown < static_cast<int>(puzzle.unknowns.size()); ++unknown) {
    const ValueList& values = *puzzle.unknowns[unknown].values;
    if (values.size() > most_strip_values || board.ticks.size() + values.size() > most_cells) {
      const int value = solution[puzzle.variable_of_unknown(unknown)];
      board.fields.push_back({Field::Kind::unknown, unknown, values.at(value).name});
      continue;
    }
    for (int value = 0; value < values.size(); ++value)
      board.ticks.push_back(Fact::value(unknown, value, true));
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
  for_each_solution(start, context, [&](const Solution& candidate) {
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
  board.grid = choose_grid(puzzle);
  if (board.grid == Board::Grid::none) {
    add_grid_fields(puzzle, solution, board);
  } else {
    add_grid_cells(puzzle, board);
  }
  add_unknowns(puzzle, solution, board);
}

std::vector<Field> question_fields(const std::vector<Answer>& answers) {
  std::vector<Field> fields;
  fields.reserve(answers.size());
  for (const Answer& answer : answers) {
    fields.push_back({Field::Kind::ask, static_cast<int>(fields.size()), answer.possible[0]});
  }
  return fields;
}

}  // namespace

Board choose_board(const Puzzle& puzzle, const SolveResult& solved, const Context& context) {
  Board board;
  if (puzzle.categories.empty()) add_candidates(puzzle, board, context);
  if (board.candidates.empty()) add_cells(puzzle, solved.solutions[0], board);
  // With several solutions the board is only for working, and the questions are the goal.
  if (solved.status == Status::multiple) board.fields = question_fields(solved.answers);
  board.truth = truth_of_cells(puzzle, board, solved, context);
  return board;
}

}  // namespace cluec
