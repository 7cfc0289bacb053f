#include "runtime/read/corrections.h"

#include <memory>

#include "compiler/compile.h"
#include "grammar/text/formatted.h"

namespace cluec::reading {
namespace {

/// It is tried with a wording behind it, as the draft will have it.
bool is_statement(const std::string& typed, const std::string& declarations) {
  const std::string text = formatted("{}1. {} as \"wording\"\n", declarations, typed);
  const std::optional<Puzzle> puzzle = compile(std::make_shared<const Source>("correction", text)).value;
  return puzzle && puzzle->statements.size() == 1 && !puzzle->statements[0].wording.empty();
}

}  // namespace

void apply_corrections(Plan& plan, const Corrections& corrections) {
  for (Clue& clue : plan.clues) {
    const auto correction = corrections.find(clue.passage.text);
    if (correction == corrections.end() || plan.declarations.empty()) continue;
    const std::string typed = plain_text(correction->second);
    if (typed.empty() || is_statement(typed, plan.declarations)) {
      clue.readings = {{typed}};
    } else {
      Clue reworded = plan.read_clue({.text = typed});
      clue.readings = std::move(reworded.readings);
      clue.obstacle = "its correction is no statement, and as English " + reworded.obstacle;
    }
    clue.is_corrected = true;
    if (typed.empty()) plan.add_to_story(clue.passage);
  }
}

}  // namespace cluec::reading
