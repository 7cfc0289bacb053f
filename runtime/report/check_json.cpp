#include "runtime/report/check_report.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

Json lines_of(const Puzzle& puzzle, const std::vector<int>& statements) {
  Json lines = Json::array();
  for (const int statement : statements) lines.push(puzzle.statements[statement].line);
  return lines;
}

Json solutions_json(const Puzzle& puzzle, const std::vector<Solution>& solutions) {
  Json list = Json::array();
  for (const Solution& solution : solutions) list.push(solution_json(puzzle, solution));
  return list;
}

Json slips_json(const Puzzle& puzzle, const std::vector<Slip>& slips) {
  Json list = Json::array();
  for (const Slip& slip : slips) {
    Json entry = Json::object({{"line", puzzle.statements[slip.statement].line},
                               {"instead", slip.mended},
                               {"status", status_name(slip.status)}});
    if (slip.kind == Slip::Kind::all_reversed) entry.set("together", true);
    list.push(std::move(entry));
  }
  return list;
}

Json unmet_json(const Puzzle& puzzle, const std::vector<UnmetExpectation>& all_unmet) {
  Json list = Json::array();
  for (const UnmetExpectation& unmet : all_unmet) {
    list.push(Json::object({{"line", puzzle.expectations[unmet.expectation].line},
                            {"ruled_out", unmet.ruled_out},
                            {"because", lines_of(puzzle, unmet.because)}}));
  }
  return list;
}

void add_status_fields(const Puzzle& puzzle, const CheckResult& result, Json& report) {
  switch (result.solved.status) {
    case Status::unique:
      report.set("redundant", lines_of(puzzle, result.spare.redundant));
      report.set("removable", lines_of(puzzle, result.spare.removable));
      if (!result.spare.unjudged.empty()) report.set("unjudged", lines_of(puzzle, result.spare.unjudged));
      break;
    case Status::none:
      report.set("conflict", lines_of(puzzle, result.conflict.statements));
      if (const std::optional<Shortage>& shortage = result.conflict.shortage)
        report.set("shortage", Json::object({{"needed", shortage->needed}, {"room", shortage->room}}));
      break;
    case Status::multiple:
      report.set("count",
                 result.ambiguity.count <= Ambiguity::most_counted ? Json(result.ambiguity.count) : Json());
      report.set("suggestions", result.ambiguity.suggestions);
      break;
  }
}

}  // namespace

Json check_json(const std::string& file, const Puzzle& puzzle, const CheckResult& result) {
  Json report = Json::object({{"file", file}});
  report.set("title", puzzle.title);
  report.set("status", status_name(result.solved.status));
  report.set("solutions", solutions_json(puzzle, result.solved.solutions));
  report.set("answers", answers_json(puzzle, result.solved.answers));
  add_status_fields(puzzle, result, report);
  report.set("slips", slips_json(puzzle, result.slips));
  report.set("unmet", unmet_json(puzzle, result.unmet));
  return report;
}

Json verdict_json(const std::string& file, const Puzzle& puzzle, const Verdict& verdict) {
  Json unlisted = Json::array();
  for (const int table : verdict.unlisted) {
    for (const int unknown : puzzle.candidate_tables[table].unknowns)
      unlisted.push(puzzle.unknowns[unknown].name);
  }
  return Json::object({{"file", file},
                       {"status", verdict.is_solution() ? "correct" : "wrong"},
                       {"broken", lines_of(puzzle, verdict.broken)},
                       {"unlisted", unlisted}});
}

}  // namespace cluec
