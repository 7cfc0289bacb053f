#include "runtime/report/html/hint_data.h"

#include <utility>

#include "runtime/report/explanation/outline.h"
#include "runtime/report/explanation/step_record.h"
#include "runtime/words/phrasebook.h"

namespace cluec {
namespace {

/// A board of candidates points out those that go better than words can.
std::vector<StepRecord> worded_steps(const Playable& game) {
  if (game.board.candidates.empty()) return step_records(game.puzzle, game.explanation.steps);
  std::vector<Step> steps = game.explanation.steps;
  for (Step& step : steps) step.elimination.removed = step.elimination.left = {};
  return step_records(game.puzzle, steps);
}

Json passage_json(const std::string& text, const Hint::Stage& stage, WordPacker& packer) {
  return Json::object({{"text", packer.pack(text)},
                       {"clues", stage.turns},
                       {"ticks", stage.marks.ticks},
                       {"crosses", stage.marks.crosses}});
}

void add_words(const Hint& hint, const StepRecord& record, WordPacker& packer, Json& json) {
  json.set("text", packer.pack(hint.argument.empty() ? record.text : record.conclusion));
  if (hint.argument.empty()) return;
  Json passages = Json::array();
  for (std::size_t index = 0; index < hint.argument.size(); ++index)
    passages.push(passage_json(record.passages.at(index), hint.argument[index], packer));
  json.set("why", std::move(passages));
}

}  // namespace

Json hints_data(const Playable& game, WordPacker& packer) {
  const words::Phrasebook& phrasebook = words::phrasebook(game.puzzle.language);
  const std::vector<StepRecord> records = worded_steps(game);
  Json hints = Json::array();
  for (const Hint& hint : game.hints) {
    Json json = Json::object(
        {{"clues", hint.turns}, {"grounds", hint.grounds}, {"cells", hint.cells}, {"leads", hint.leads}});
    if (hint.step) {
      add_words(hint, records[*hint.step], packer, json);
    } else {
      json.set("text", packer.pack(phrasebook.say("book.misfits", {{"n", hint.cells.size()}}).plain));
    }
    hints.push(std::move(json));
  }
  return hints;
}

Json proof_data(const Playable& game, int ask, WordPacker& packer) {
  Json passages = Json::array();
  const AnswerProof* proof = proof_of(game, ask);
  if (!proof) return passages;
  const std::vector<Hint::Stage> stages = proof_stages(game.puzzle, game.board, *proof);
  passages.push(passage_json(outline(*proof)[0][0].text, stages[0], packer));
  const std::vector<StepRecord> records = step_records(*proof);
  for (std::size_t step = 0; step < records.size(); ++step) {
    if (!proof->steps[step].needed) continue;
    // A step's marks appear with the passage that concludes it.
    const std::vector<std::string>& texts = records[step].passages;
    for (const std::string& text : texts)
      passages.push(passage_json(text, &text == &texts.back() ? stages[step + 1] : Hint::Stage(), packer));
  }
  return passages;
}

}  // namespace cluec
