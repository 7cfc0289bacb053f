#include "cluec/read.h"

#include "runtime/api/convert.h"
#include "runtime/app/read.h"

namespace cluec::api {

Result<Draft> read(const std::string& english, const std::string& name, const Limits& limits) {
  const auto exported_clue = [](const reading::ReadClue& clue) {
    return ReadClue{clue.label, clue.text, clue.statement, clue.alternatives, clue.note};
  };
  return export_result(app::read({name, english}, host_for(limits)), [&](const reading::Draft& draft) {
    return Draft{draft.lp, draft.status, draft.is_finished(), each(draft.clues, exported_clue)};
  });
}

}  // namespace cluec::api
