#include "runtime/app/read.h"

#include "runtime/support/json.h"

namespace cluec::app {
namespace {

Json readings_json(const std::vector<reading::ReadClue>& readings) {
  Json clues = Json::array();
  for (const reading::ReadClue& clue : readings) {
    clues.push(Json::object({{"label", clue.label},
                             {"text", clue.text},
                             {"statement", clue.statement ? Json(*clue.statement) : Json()},
                             {"alternatives", clue.alternatives},
                             {"note", clue.note.empty() ? Json() : Json(clue.note)}}));
  }
  return clues;
}

Json draft_json(const std::string& file, const reading::Draft& draft) {
  return Json::object({{"file", file},
                       {"status", draft.status},
                       {"lp", draft.lp},
                       {"clues", readings_json(draft.clues)},
                       {"questions", readings_json(draft.questions)}});
}

}  // namespace

Result<reading::Draft> read(const Input& input, const Host& host) {
  return read_corrected(input, {}, host);
}

Result<reading::Draft> read_corrected(const Input& input, const reading::Corrections& corrections,
                                      const Host& host) {
  return attempt(input.path, host, [&](Ending& ending) {
    const SourcePtr source = ending.need(source_of(input, reading::max_english_mebibytes, host));
    host.context.report("reading");
    reading::Draft draft = ending.need(reading::read_english(source, host.context, corrections));
    if (!draft.is_finished()) ending.exit = Exit::unmet;
    if (host.text) host.text(draft.lp);
    if (host.json) host.json(draft_json(input.path, draft).dump() + "\n");
    return draft;
  });
}

}  // namespace cluec::app
