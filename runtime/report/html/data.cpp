#include "runtime/report/html/data.h"

#include "grammar/text/formatted.h"
#include "runtime/play/topics.h"
#include "runtime/report/book/answer_key.h"
#include "runtime/report/html/board_data.h"
#include "runtime/report/html/hint_data.h"
#include "runtime/report/html/identity.h"
#include "runtime/report/html/word_packer.h"

namespace cluec {
namespace {

/// A longer list of answers is typed rather than picked from.
constexpr int most_options = 200;

std::vector<std::string> options_for(const Puzzle& puzzle, const Ask& ask) {
  std::vector<std::string> options;
  if (ask.kind == Quantity::Kind::truth) {
    options = {"true", "false"};
  } else if (ask.kind == Quantity::Kind::listed && ask.values->size() <= most_options) {
    for (int value = 0; value < ask.values->size(); ++value) options.push_back(ask.values->at(value).name);
    if (ask.missing) options.push_back(ask.describe(*ask.missing));
  }
  for (std::string& option : options) option = answer_choice(puzzle, ask, option);
  return options;
}

Json field_json(const Playable& game, const Field& field, const std::vector<AnsweredQuestion>& answers,
                WordPacker& packer) {
  const Puzzle& puzzle = game.puzzle;
  const auto json = [](const std::string& label, const std::string& answer,
                       const std::vector<std::string>& options = {}) {
    return Json::object({{"label", label}, {"answer", answer}, {"options", options}});
  };
  if (field.kind == Field::Kind::unknown) return json(heading_of_unknown(puzzle, field.index), field.answer);
  if (field.kind == Field::Kind::ask) {
    const auto& [question, answer] = answers[field.index];
    return json(question, answer, options_for(puzzle, puzzle.asks[field.index]))
        .set("example", field.example)
        .set("proof", proof_data(game, field.index, packer));
  }
  const words::Phrasebook& phrasebook = words::phrasebook(puzzle.language);
  const words::Text label =
      phrasebook.say("book.place_of", {{"place", puzzle.categories[puzzle.anchor()].name},
                                       {"category", puzzle.categories[puzzle.category_of(field.index)].name},
                                       {"item", puzzle.item(field.index).name}});
  return json(label.plain, field.answer.empty() ? phrasebook.say("page.board.left_out").plain : field.answer);
}

Json topic_names(const Topics& topics) {
  Json names = Json::array();
  for (const ItemId item : topics.items) names.push(formatted("i{}", item));
  for (const int unknown : topics.unknowns) names.push(formatted("u{}", unknown));
  return names;
}

}  // namespace

Json page_data(const Playable& game) {
  const Puzzle& puzzle = game.puzzle;
  const std::vector<AnsweredQuestion> answered = answered_questions(game);
  WordPacker packer;
  Json fields = Json::array();
  for (const Field& field : game.board.fields) fields.push(field_json(game, field, answered, packer));
  Json answers = Json::array();
  for (const auto& [question, answer] : answered)
    answers.push(Json::object({{"question", question}, {"answer", answer}}));
  Json topics = Json::array();
  for (const Topics& clue : clue_topics(puzzle)) topics.push(topic_names(clue));

  Json data = board_data(game);
  data.set("id", saved_game_id(game));
  data.set("fields", std::move(fields));
  data.set("unique", game.solved.status == Status::unique);
  data.set("dialogue", puzzle.is_dialogue());
  data.set("topics", std::move(topics));
  data.set("asked", topic_names({.unknowns = asked_unknowns(puzzle)}));
  data.set("hints", hints_data(game, packer));
  data.set("words", packer.words());
  data.set("answers", std::move(answers));
  return data;
}

}  // namespace cluec
