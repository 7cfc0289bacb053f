// What a writer is told about the puzzle in the editor.
#include "runtime/app/check.h"
#include "runtime/app/dimacs.h"
#include "runtime/report/solution_report.h"
#include "runtime/studio/engine/call.h"
#include "runtime/studio/engine/views.h"

namespace cluec::studio {
namespace {

Json marks_json(const Puzzle& puzzle, const CheckResult& result) {
  Json marks = Json::array();
  const auto mark = [&](const Statement& statement, std::string_view kind) {
    marks.push(Json::object({{"line", statement.line}, {"kind", kind}}));
  };
  for (const int index : result.conflict.statements) mark(puzzle.statements[index], "conflict");
  for (const int index : result.spare.redundant) mark(puzzle.statements[index], "spare");
  for (const UnmetExpectation& unmet : result.unmet) mark(puzzle.expectations[unmet.expectation], "unmet");
  return marks;
}

/// Each comes with the line that adds it: numbered if the last clue is, and to go after that clue.
Json suggestions_json(const Call& call, const app::Document& document,
                      const std::vector<std::string>& texts) {
  Json list = Json::array();
  if (texts.empty()) return list;
  const Puzzle& puzzle = *document.puzzle;
  const Statement* const last = puzzle.statements.empty() ? nullptr : &puzzle.statements.back();
  // A line just after a clue inside `repeat` would be said each time round.
  const bool can_follow = last != nullptr && !puzzle.script.empty() && puzzle.script.back().repetition == 0;
  const int after = can_follow ? puzzle.source->line_at(last->span.end) : puzzle.source->line_count();
  const bool is_numbered = last != nullptr && !last->label.empty() && last->label.size() < 9;
  const std::string label = is_numbered ? std::to_string(std::stoi(last->label) + 1) + ". " : "";

  const app::Document added = call.ending.need(app::reload(document, {.assumptions = texts}, call.host()));
  const std::span<const Statement> statements = std::span(added.puzzle->statements).last(texts.size());
  for (std::size_t index = 0; index < texts.size(); ++index) {
    list.push(Json::object({{"source", label + texts[index]},
                            {"meaning", meaning_of(*added.puzzle, statements[index])},
                            {"after", after}}));
  }
  return list;
}

}  // namespace

Json describe(const Call& call) {
  constexpr std::size_t most_described = 2000;  // Nobody reads more, and the check is waiting.
  const app::Document document = call.load();
  const Puzzle& puzzle = *document.puzzle;
  Json meanings = Json::array();
  const auto add = [&](const auto& parts) {
    for (std::size_t index = 0; index < parts.size() && index < most_described; ++index)
      meanings.push(Json::object({{"line", parts[index].line}, {"text", meaning_of(puzzle, parts[index])}}));
  };
  add(puzzle.statements);
  add(puzzle.expectations);
  add(puzzle.asks);
  const std::vector<app::Input> parts = call.ending.need(app::split_puzzles(call.input(), call.host()));
  return Json::object({{"meanings", meanings}, {"puzzles", parts.size()}});
}

Json check(const Call& call) {
  const app::Document document = call.load();
  const Puzzle& puzzle = *document.puzzle;
  std::string report;
  const CheckResult result = call.ending.need(app::check(document, {}, call.host(report)));
  const Status status = result.solved.status;
  Json reply =
      Json::object({{"status", status_name(status)},
                    {"isSound", result.solved.is_conclusive() && result.unmet.empty()},
                    {"verdict", report.substr(0, report.find('\n'))},
                    {"report", report},
                    {"marks", marks_json(puzzle, result)},
                    {"suggestions", suggestions_json(call, document, result.ambiguity.suggestions)}});
  if (status == Status::none) return reply;
  const SolutionLayout layout = status == Status::unique
                                    ? lay_out_solution(puzzle, result.solved.solutions[0])
                                    : lay_out_partly(puzzle, result.ambiguity.fixed.values);
  return reply.set("findings", findings_json(puzzle, layout, result.solved.answers));
}

Json dimacs(const Call& call) {
  std::string cnf;
  call.ending.need(app::dimacs(call.load(), {}, call.host(cnf)));
  return cnf;
}

}  // namespace cluec::studio
