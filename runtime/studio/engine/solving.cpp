// What a solver is told about a puzzle that was pasted. Only `hints` gives anything away.
#include <algorithm>
#include <map>

#include "runtime/app/explain.h"
#include "runtime/app/read.h"
#include "runtime/report/explanation/outline.h"
#include "runtime/studio/engine/call.h"
#include "runtime/studio/engine/views.h"

namespace cluec::studio {
namespace {

/// Each statement or question, as it is written, in words.
using Meanings = std::map<std::string, std::string>;

Json sentences_json(const std::vector<reading::ReadClue>& sentences, Meanings meanings) {
  Json list = Json::array();
  for (const reading::ReadClue& sentence : sentences) {
    list.push(Json::object({{"label", sentence.label},
                            {"sentence", sentence.text},
                            {"statement", sentence.statement ? Json(*sentence.statement) : Json()},
                            {"meaning", meanings[sentence.statement.value_or("")]},
                            {"alternatives", sentence.alternatives},
                            {"note", sentence.note}}));
  }
  return list;
}

/// Gives each sentence its reading in words, and adds the lists as they were understood.
Json readings_json(const reading::Draft& draft, const Puzzle& puzzle) {
  Meanings of_clues;
  for (const Statement& statement : puzzle.statements)
    of_clues[statement.text] = meaning_of(puzzle, statement);
  Meanings of_questions;
  for (const Ask& ask : puzzle.asks) of_questions[ask.text] = meaning_of(puzzle, ask);
  Json lists = Json::array();
  for (const Category& category : puzzle.categories) {
    Json items = Json::array();
    for (const Value& item : category.items) items.push(item.name);
    lists.push(Json::object({{"name", category.name}, {"items", items}}));
  }
  return Json::object({{"title", puzzle.title},
                       {"text", draft.lp},
                       {"status", draft.status},
                       {"lists", lists},
                       {"clues", sentences_json(draft.clues, of_clues)},
                       {"questions", sentences_json(draft.questions, of_questions)}});
}

Json paragraph_json(const Paragraph& paragraph) {
  Json passages = Json::array();
  for (const Passage& passage : paragraph)
    passages.push(Json::object({{"text", passage.text}, {"depth", passage.depth}}));
  return passages;
}

}  // namespace

Json read(const Call& call) {
  if (app::load(call.input(), {}, call.host()).value) return Json::object({{"status", "file"}});
  reading::Corrections corrections;
  for (const Json& pair : call.request["corrections"].elements())
    corrections[pair["sentence"].text()] = pair["instead"].text();
  const reading::Draft draft =
      call.ending.need(app::read_corrected({"english", call.text("text")}, corrections, call.host()));

  // The page shows the status and each clue's note in their own places.
  if (!draft.is_finished()) call.ending.diagnostics.pop_back();
  std::erase_if(call.ending.diagnostics, [&](const Diagnostic& remark) {
    const auto is_its_note = [&](const reading::ReadClue& clue) {
      return !clue.note.empty() && remark.message.ends_with(clue.note);
    };
    return std::ranges::any_of(draft.clues, is_its_note) || std::ranges::any_of(draft.questions, is_its_note);
  });
  const app::Result<app::Document> loaded = app::load({"puzzle.lp", draft.lp}, {}, call.host());
  return loaded.value ? readings_json(draft, *loaded.value->puzzle) : readings_json(draft, Puzzle());
}

Json hints(const Call& call) {
  const app::Document document = call.load();
  const Explanation explanation = call.ending.need(app::explain(document, {}, call.host()));
  Json list = Json::array();
  for (const Paragraph& paragraph : outline(*document.puzzle, explanation))
    list.push(paragraph_json(paragraph));
  for (const AnswerProof& proof : explanation.proofs) {
    for (const Paragraph& paragraph : outline(proof)) list.push(paragraph_json(paragraph));
  }
  return list;
}

}  // namespace cluec::studio
