#include "runtime/app/dimacs.h"

#include "compiler/encode/dimacs.h"
#include "compiler/encode/model.h"
#include "compiler/evaluate.h"
#include "runtime/check/verify.h"
#include "runtime/report/check_report.h"
#include "runtime/report/solve_report.h"

namespace cluec::app {
namespace {

constexpr std::size_t max_model_mebibytes = 256;

/// UNSAT says nothing false of a puzzle with one solution, as long as `--other` blocked it.
std::string meaning_of_unsat(Status status) {
  if (status == Status::none) return "The solver found no model, and there is indeed no solution.\n";
  if (status == Status::unique)
    return "The solver found no model. After `dimacs --other`, that confirms the only solution.\n";
  return "The solver found no model, yet there are several solutions. Was it given this puzzle?\n";
}

void report_wrong_model(const Document& document, const Solution& model, const Host& host) {
  const Puzzle& puzzle = *document.puzzle;
  const Verdict verdict = verify_answer(puzzle, model, host.context);
  if (host.text) host.text(verdict_text(puzzle, verdict));
  if (host.json) host.json(verdict_json(document.path, puzzle, verdict).dump() + "\n");
}

void report_as_solved(const std::string& path, const PlayedPuzzle& puzzle,
                      const std::optional<Solution>& model, const Host& host) {
  const SolveResult result = cluec::solve(puzzle, host.context);
  const auto report_to = [&](const Writer& write, bool as_json) {
    SolveReport report(puzzle, result, {.file = path, .json = as_json}, write);
    if (model) report.add(*model);
    report.finish(false);
  };
  if (host.text) model ? report_to(host.text, false) : host.text(meaning_of_unsat(result.status));
  if (host.json) report_to(host.json, true);
}

}  // namespace

Result<Written> dimacs(const Document& document, const CnfOptions& options, const Host& host) {
  return attempt(document.path, host, [&](Ending&) {
    host.context.report("writing the clauses");
    const std::shared_ptr<const PlayedPuzzle> puzzle = without_knowledge(document, host.context);
    std::optional<Solution> blocked;
    if (options.other) {
      blocked = any_solution(*puzzle, host.context);
      if (!blocked) throw CannotBeMet("there is no solution for --other to block");
    }
    const auto check_time = [&] { host.context.check_time(); };
    write_dimacs(*puzzle, DimacsOptions{std::move(blocked), options.classic, check_time}, host.text);
    return Written();
  });
}

Result<Decoded> decode(const Document& document, const Input& model, const Host& host) {
  return attempt(document.path, host, [&](Ending& ending) {
    const SourcePtr source = ending.need(source_of(model, max_model_mebibytes, host), "malformed");
    host.context.report("checking the model");
    const std::shared_ptr<const PlayedPuzzle> puzzle = without_knowledge(document, host.context);
    Decoded decoded{ending.need(read_model(*puzzle, source), "malformed").solution};
    decoded.is_solution = decoded.model && is_solution(*puzzle, *decoded.model);
    if (!decoded.is_solution) ending.exit = Exit::unmet;
    if (decoded.model && !decoded.is_solution) {
      report_wrong_model(document, *decoded.model, host);
    } else {
      report_as_solved(document.path, *puzzle, decoded.model, host);
    }
    return decoded;
  });
}

}  // namespace cluec::app
