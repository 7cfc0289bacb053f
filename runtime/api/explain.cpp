#include "cluec/explain.h"

#include "runtime/api/convert.h"
#include "runtime/app/explain.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/explanation/step_record.h"

namespace cluec::api {
namespace {

Step exported_step(const StepRecord& step) {
  return {.rule = step.rule,
          .text = step.text,
          .lines = step.lines,
          .premises = step.premises,
          .facts = step.facts,
          .suppose = step.suppose,
          .steps = each(step.steps, exported_step),
          .contradiction = step.contradiction,
          .remaining = step.remaining.value_or("")};
}

Result<Explanation> explain_with(const Puzzle& puzzle, const ExplainOptions& options, const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  const cluec::Puzzle& inner = *document.puzzle;
  Explanation explanation;
  const app::Host host = host_for(limits, nullptr, &explanation.json);
  return export_result(app::explain(document, options, host), [&](const cluec::Explanation& found) {
    explanation.status = exported(found.status);
    explanation.difficulty = found.difficulty ? difficulty_name(*found.difficulty) : "";
    explanation.score = found.score;
    explanation.steps = each(step_records(inner, found.steps), exported_step);
    explanation.text = options.hint ? hint_text(inner, found) : explanation_text(inner, found);
    return std::move(explanation);
  });
}

}  // namespace

Result<Explanation> explain(const Puzzle& puzzle, const Limits& limits) {
  return explain_with(puzzle, {}, limits);
}

Result<Explanation> explain_whole(const Puzzle& puzzle, const Limits& limits) {
  return explain_with(puzzle, {.whole = true}, limits);
}

Result<Explanation> hint(const Puzzle& puzzle, const Limits& limits) {
  return explain_with(puzzle, {.hint = true}, limits);
}

}  // namespace cluec::api
