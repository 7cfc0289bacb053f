#include "runtime/report/html/board_data.h"

#include "grammar/text/formatted.h"
#include "runtime/report/book/answer_key.h"

namespace cluec {
namespace {

std::vector<std::string> value_labels(const Puzzle& puzzle, int unknown) {
  std::vector<std::string> labels(puzzle.unknowns[unknown].values->size());
  for (int value = 0; value < std::ssize(labels); ++value)
    labels[value] = value_label(puzzle, unknown, value);
  return labels;
}

Json categories_json(const Puzzle& puzzle) {
  Json categories = Json::array();
  for (const Category& category : puzzle.categories) {
    Json items = Json::array();
    for (const Value& item : category.items) items.push(item.name);
    categories.push(Json::object({{"name", category.name}, {"items", items}}));
  }
  return categories;
}

bool is_over_anchor(const Puzzle& puzzle, const Family& family) {
  return family.is_column() && family.indexes[0].category == puzzle.anchor();
}

Json givens_json(const Puzzle& puzzle) {
  Json givens = Json::array();
  for (const Family& family : puzzle.families) {
    if (!family.is_given() || !is_over_anchor(puzzle, family)) continue;
    Json values = Json::array();
    for (const int value : family.given) values.push(family.values->at(value).name);
    givens.push(Json::object({{"name", family.name}, {"values", values}}));
  }
  return givens;
}

Json strips_json(const Puzzle& puzzle, const Board& board) {
  Json strips = Json::array();
  for (const int unknown : board.strips) {
    strips.push(Json::object({{"unknown", unknown},
                              {"name", heading_of_unknown(puzzle, unknown)},
                              {"values", value_labels(puzzle, unknown)}}));
  }
  return strips;
}

std::string index_label(const Puzzle& puzzle, const Term& collection, int place) {
  const Term member = member_at(puzzle, collection, place);
  if (member.kind == Term::Kind::item) return puzzle.item(member.index).name;
  return member.kind == Term::Kind::unknown ? puzzle.unknowns[member.index].name : member.text;
}

/// The last index runs across, and the others down.
Json family_json(const Puzzle& puzzle, const Family& family) {
  std::vector<std::string> columns(member_count(puzzle, family.indexes.back()));
  const int width = static_cast<int>(columns.size());
  for (int place = 0; place < width; ++place)
    columns[place] = index_label(puzzle, family.indexes.back(), place);
  std::vector<std::string> rows;
  for (int member = 0; family.indexes.size() > 1 && member < family.size; member += width) {
    const std::vector<int> places = member_indexes(puzzle, family, member);
    std::vector<std::string> labels(places.size() - 1);
    for (std::size_t i = 0; i < labels.size(); ++i)
      labels[i] = index_label(puzzle, family.indexes[i], places[i]);
    rows.push_back(joined(labels, ", "));
  }
  std::vector<std::string> members(family.size);
  for (int member = 0; member < family.size; ++member)
    members[member] = heading_of_unknown(puzzle, family.first_unknown + member);
  return Json::object(
      {{"name", family.name},
       {"members", members},
       {"unknown", family.first_unknown},
       {"rows", rows},
       {"columns", columns},
       {"values", family.is_flag ? Json::array() : Json(value_labels(puzzle, family.first_unknown))},
       {"anchored", is_over_anchor(puzzle, family)}});
}

/// The family that all the unknowns make up, if it has one index. Its columns then need only that index.
const Family* sole_family(const Puzzle& puzzle) {
  const std::optional<int>& index = puzzle.unknowns[0].family;
  const Family* family = index ? &puzzle.families[*index] : nullptr;
  return family && family->indexes.size() == 1 && family->size == std::ssize(puzzle.unknowns) ? family
                                                                                              : nullptr;
}

Json candidates_json(const Puzzle& puzzle, const Board& board) {
  const Family* family = board.candidates.empty() ? nullptr : sole_family(puzzle);
  const auto entry = [&](int unknown, int value) -> std::string {
    if (family && family->is_flag) return value == 1 ? family->name : "·";
    return value_label(puzzle, unknown, value);
  };
  Json columns = Json::array();
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns) && !board.candidates.empty(); ++unknown)
    columns.push(family ? index_label(puzzle, family->indexes[0], unknown) : puzzle.unknowns[unknown].name);
  Json rows = Json::array();
  for (const Solution& candidate : board.candidates) {
    Json row = Json::array();
    for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown)
      row.push(entry(unknown, candidate[puzzle.variable_of_unknown(unknown)]));
    rows.push(std::move(row));
  }
  return Json::object({{"narrowed", board.narrowed}, {"columns", columns}, {"rows", rows}});
}

std::string truth_marks(const Board& board) {
  std::string marks;
  for (const Truth truth : board.truth) marks += truth == Truth::yes ? 'o' : truth == Truth::no ? 'x' : '?';
  return marks;
}

const char* layout_name(Board::Layout layout) {
  return layout == Board::Layout::tiles ? "tiles" : layout == Board::Layout::staircase ? "staircase" : "none";
}

}  // namespace

Json board_data(const Playable& game) {
  const Puzzle& puzzle = game.puzzle;
  const Board& board = game.board;
  Json pairs = Json::array();
  Json left_out = Json::array();
  for (const Fact& tick : board.ticks) {
    if (tick.kind == Fact::Kind::cell) pairs.push(std::vector{tick.subject, tick.object});
    if (tick.kind == Fact::Kind::used) left_out.push(tick.subject);
  }
  Json families = Json::array();
  for (const int family : board.families) families.push(family_json(puzzle, puzzle.families[family]));
  const bool is_circle =
      puzzle.default_order && puzzle.categories[puzzle.anchor()].layout == Category::Layout::circle;
  return Json::object({{"grid", layout_name(board.layout)},
                       {"categories", categories_json(puzzle)},
                       {"anchor", puzzle.anchor()},
                       {"circle", is_circle},
                       {"givens", givens_json(puzzle)},
                       {"pairs", pairs},
                       {"strips", strips_json(puzzle, board)},
                       {"leftOut", left_out},
                       {"families", families},
                       {"distinct", board.distinct},
                       {"stated", board.stated},
                       {"candidates", candidates_json(puzzle, board)},
                       {"truth", truth_marks(board)}});
}

}  // namespace cluec
