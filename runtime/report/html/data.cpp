#include "runtime/report/html/data.h"

#include <set>

#include "grammar/text/formatted.h"
#include "runtime/report/explanation/step_record.h"
#include "runtime/report/html/identity.h"
#include "runtime/report/html/words.h"
#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

using Texts = std::vector<std::string>;

/// A longer list of answers is typed rather than picked from.
constexpr int most_options = 200;

Texts value_names(const ValueList& values) {
  Texts names;
  names.reserve(values.size());
  for (int index = 0; index < values.size(); ++index) names.push_back(values.at(index).name);
  return names;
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

Json pairs_json(const Board& board) {
  Json pairs = Json::array();
  for (const Fact& tick : board.ticks) {
    if (tick.kind == Fact::Kind::cell) pairs.push(std::vector{tick.subject, tick.object});
  }
  return pairs;
}

Json strips_json(const Puzzle& puzzle, const Board& board) {
  Json strips = Json::array();
  for (const Fact& tick : board.ticks) {
    if (tick.kind != Fact::Kind::value || tick.object != 0) continue;
    const Unknown& unknown = puzzle.unknowns[tick.subject];
    strips.push(Json::object(
        {{"unknown", tick.subject}, {"name", unknown.name}, {"values", value_names(*unknown.values)}}));
  }
  return strips;
}

Json candidates_json(const Puzzle& puzzle, const Board& board) {
  Json columns = Json::array();
  for (const Unknown& unknown : puzzle.unknowns) {
    if (!board.candidates.empty()) columns.push(unknown.name);
  }
  Json rows = Json::array();
  for (const Solution& candidate : board.candidates) {
    Texts row;
    for (const int value : candidate) row.push_back(puzzle.unknowns[row.size()].values->at(value).name);
    rows.push(row);
  }
  const char* caption =
      board.narrowed ? "The candidates that are left before anyone speaks" : "The candidates";
  return Json::object({{"caption", caption}, {"columns", columns}, {"rows", rows}});
}

std::string truth_marks(const Board& board) {
  std::string marks;
  for (const Truth truth : board.truth) marks += truth == Truth::yes ? 'o' : truth == Truth::no ? 'x' : '?';
  return marks;
}

AnsweredQuestion answered_question(const Playable& game, int index) {
  const Ask& ask = game.puzzle.asks[index];
  std::string answer = game.solved.answers[index].possible[0];
  if (ask.kind == Quantity::Kind::truth) answer = answer == "true" ? "Yes" : "No";
  return {question_prose(game.puzzle, ask), answer};
}

Texts options_for(const Quantity& ask) {
  if (ask.kind == Quantity::Kind::truth) return {"Yes", "No"};
  const bool is_short_list = ask.kind == Quantity::Kind::listed && ask.values->size() <= most_options;
  return is_short_list ? value_names(*ask.values) : Texts{};
}

Json field_json(const Playable& game, const Field& field) {
  const auto json = [](const std::string& label, const std::string& answer, const Texts& options = {}) {
    return Json::object({{"label", label}, {"answer", answer}, {"options", options}});
  };
  const Puzzle& puzzle = game.puzzle;
  if (field.kind == Field::Kind::unknown) return json(puzzle.unknowns[field.index].name, field.answer);
  if (field.kind == Field::Kind::item) {
    return json(
        formatted("{} of {} {}", puzzle.categories[puzzle.anchor()].name,
                  puzzle.categories[puzzle.category_of(field.index)].name, puzzle.item(field.index).name),
        field.answer);
  }
  const auto [question, answer] = answered_question(game, field.index);
  return json(question, answer, options_for(puzzle.asks[field.index]));
}

/// The items and unknowns that a term names.
void collect_topics(const Puzzle& puzzle, const Term& term, std::set<std::string>& topics) {
  if (term.kind == Term::Kind::item) topics.insert(formatted("i{}", term.index));
  if (term.kind == Term::Kind::unknown) topics.insert(formatted("u{}", term.index));
  const bool is_group = term.kind == Term::Kind::group;
  for (const Term& part : is_group ? puzzle.groups[term.index].members : term.operands) {
    collect_topics(puzzle, part, topics);
  }
}

/// For each turn. A line that names nothing, such as "Ann knows", is about what its agent sees.
Json topics_json(const Puzzle& puzzle) {
  std::vector<std::set<std::string>> seen(puzzle.agents.size());
  Json all = Json::array();
  for (const Turn& turn : puzzle.script) {
    const Statement& statement = puzzle.statements[turn.statement];
    std::set<std::string> topics;
    for (const Quantity& quantity : statement.observed) collect_topics(puzzle, quantity.term, topics);
    if (statement.observer) seen[*statement.observer].insert(topics.begin(), topics.end());
    if (const Term* term = statement.term.get()) {
      collect_topics(puzzle, *term, topics);
      if (const Term* claim = knowledge_in(*term); claim && topics.empty()) topics = seen[claim->index];
    }
    all.push(Texts(topics.begin(), topics.end()));
  }
  return all;
}

std::string hint_wording(const Playable& game, const Hint& hint) {
  if (hint.step) {
    Step step = game.explanation.steps[*hint.step];
    // The board points these out better than words can.
    if (!game.board.candidates.empty()) step.elimination.removed = step.elimination.left = {};
    return step_records(game.puzzle, {step})[0].text;
  }
  return hint.cells.size() == 1 ? "One candidate does not fit this clue."
                                : formatted("{} candidates do not fit this clue.", hint.cells.size());
}

Json hint_json(const Playable& game, const Hint& hint, WordPacker& packer) {
  return Json::object({{"text", packer.pack(hint_wording(game, hint))},
                       {"clues", hint.turns},
                       {"cells", hint.cells},
                       {"leads", hint.leads}});
}

Json answers_data(const Playable& game) {
  Json answers = Json::array();
  for (const auto& [question, answer] : answered_questions(game)) {
    answers.push(Json::object({{"question", question}, {"answer", answer}}));
  }
  return answers;
}

const char* grid_name(Board::Grid grid) {
  return grid == Board::Grid::tiles ? "tiles" : grid == Board::Grid::staircase ? "staircase" : "none";
}

}  // namespace

std::vector<AnsweredQuestion> answered_questions(const Playable& game) {
  std::vector<AnsweredQuestion> answers(game.puzzle.asks.size());
  for (int ask = 0; ask < static_cast<int>(answers.size()); ++ask)
    answers[ask] = answered_question(game, ask);
  return answers;
}

Json page_data(const Playable& game) {
  const Puzzle& puzzle = game.puzzle;
  Json fields = Json::array();
  for (const Field& field : game.board.fields) fields.push(field_json(game, field));
  WordPacker packer;
  Json hints = Json::array();
  for (const Hint& hint : game.hints) hints.push(hint_json(game, hint, packer));
  const bool is_circle =
      puzzle.default_order && puzzle.categories[puzzle.anchor()].layout == Category::Layout::circle;
  return Json::object({{"id", saved_game_id(game)},
                       {"grid", grid_name(game.board.grid)},
                       {"categories", categories_json(puzzle)},
                       {"anchor", puzzle.anchor()},
                       {"circle", is_circle},
                       {"pairs", pairs_json(game.board)},
                       {"strips", strips_json(puzzle, game.board)},
                       {"candidates", candidates_json(puzzle, game.board)},
                       {"truth", truth_marks(game.board)},
                       {"fields", fields},
                       {"unique", game.solved.status == Status::unique},
                       {"dialogue", puzzle.is_dialogue()},
                       {"topics", topics_json(puzzle)},
                       {"hints", hints},
                       {"words", packer.words()},
                       {"answers", answers_data(game)}});
}

}  // namespace cluec
