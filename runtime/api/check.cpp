#include "cluec/check.h"

#include "runtime/api/convert.h"
#include "runtime/app/check.h"
#include "runtime/support/json.h"

namespace cluec::api {
namespace {

std::vector<int> lines_of(const cluec::Puzzle& puzzle, const std::vector<int>& statements) {
  return each(statements, [&](int statement) { return puzzle.statements[statement].line; });
}

Json cells_json(const std::map<std::string, std::string>& cells) {
  Json json = Json::object();
  for (const auto& [name, value] : cells) json.append(name, value);
  return json;
}

}  // namespace

Result<Report> check(const Puzzle& puzzle, const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  const cluec::Puzzle& inner = *document.puzzle;
  Report report;
  const app::Host host = host_for(limits, &report.text, &report.json);
  return export_result(app::check(document, {}, host), [&](const CheckResult& result) {
    report.solved = exported(inner, result.solved);
    report.passed = result.passed();
    report.redundant = lines_of(inner, result.spare.redundant);
    report.removable = lines_of(inner, result.spare.removable);
    report.unjudged = lines_of(inner, result.spare.unjudged);
    report.conflict = lines_of(inner, result.conflict.statements);
    report.suggestions = result.ambiguity.suggestions;
    for (const UnmetExpectation& unmet : result.unmet)
      report.unmet.push_back(inner.expectations[unmet.expectation].line);
    return std::move(report);
  });
}

Result<Verdict> verify(const Puzzle& puzzle, const Solution& answer, const Limits& limits) {
  const Json json =
      Json::object({{"grid", each(answer.grid, cells_json)}, {"unknowns", cells_json(answer.unknowns)}});
  return verify_json(puzzle, json.dump(), limits);
}

Result<Verdict> verify_json(const Puzzle& puzzle, const std::string& answer, const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  Verdict verdict;
  const app::Host host = host_for(limits, &verdict.text, &verdict.json);
  return export_result(app::verify(document, {"answer", answer}, host), [&](const cluec::Verdict& found) {
    verdict.is_solution = found.is_solution();
    verdict.broken = lines_of(*document.puzzle, found.broken);
    return std::move(verdict);
  });
}

}  // namespace cluec::api
