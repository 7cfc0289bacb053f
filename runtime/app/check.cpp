#include "runtime/app/check.h"

#include "grammar/limits.h"
#include "grammar/text/text.h"
#include "runtime/read/wordings.h"
#include "runtime/report/check_report.h"

namespace cluec::app {

Result<CheckResult> check(const Document& document, const CheckOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    host.context.report("checking");
    const Puzzle& puzzle = *document.puzzle;
    CheckResult result = check_puzzle(puzzle, host.context);
    ending.diagnostics = reading::mismatched_wordings(puzzle, host.context);
    if (!result.passed()) ending.exit = Exit::unmet;
    const std::string heading = options.name_file ? printable(document.path) + ":\n" : "";
    if (host.text) host.text(heading + check_text(puzzle, result));
    if (host.json) host.json(check_json(document.path, puzzle, result).dump() + "\n");
    return result;
  });
}

Result<Verdict> verify(const Document& document, const Input& answer, const Host& host) {
  return attempt(answer.path, host, [&](Ending& ending) {
    const Puzzle& puzzle = *document.puzzle;
    const SourcePtr source = ending.need(source_of(answer, max_file_mebibytes, host), "malformed");
    const Solution proposed = ending.need(read_answer(puzzle, source), "malformed");
    host.context.report("judging the answer");
    Verdict verdict = verify_answer(puzzle, proposed, host.context);
    if (!verdict.is_solution()) ending.exit = Exit::unmet;
    if (host.text) host.text(verdict_text(puzzle, verdict));
    if (host.json) host.json(verdict_json(answer.path, puzzle, verdict).dump() + "\n");
    return verdict;
  });
}

void refuse_unsound(const Puzzle& puzzle, const std::string& message, const Context& context,
                    Ending& ending) {
  ending.details = check_text(puzzle, check_puzzle(puzzle, context));
  throw CannotBeMet(message);
}

}  // namespace cluec::app
