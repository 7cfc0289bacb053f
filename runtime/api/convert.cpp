#include "runtime/api/convert.h"

#include "runtime/report/solution_layout.h"
#include "runtime/support/deadline.h"

namespace cluec::api {
namespace {

Diagnostic exported_diagnostic(const cluec::Diagnostic& diagnostic) {
  const Source& source = *diagnostic.source;
  const Location start = diagnostic.span ? source.locate(diagnostic.span->begin) : Location{0, 0};
  const Location end = diagnostic.span ? source.locate(diagnostic.span->end) : start;
  return {.is_error = diagnostic.severity == Severity::error,
          .file = source.name(),
          .line = start.line,
          .column = start.column,
          .message = diagnostic.message,
          .help = diagnostic.help,
          .text = render_diagnostic(diagnostic, false),
          .end_line = end.line,
          .end_column = end.column};
}

}  // namespace

Puzzle Access::wrap(app::Document document, ReadFile read) {
  return Puzzle(std::make_shared<Puzzle::Compiled>(Puzzle::Compiled{std::move(document), std::move(read)}));
}

app::Host host_for(const Limits& limits, std::string* text, std::string* json) {
  app::Host host;
  if (limits.seconds) host.context.deadline = deadline_after(*limits.seconds);
  if (limits.cancel) host.context.is_cancelled = [cancel = limits.cancel] { return cancel->load(); };
  if (text) host.text = [text](std::string_view piece) { *text += piece; };
  if (json) host.json = [json](std::string_view piece) { *json += piece.substr(0, piece.find('\n')); };
  return host;
}

std::vector<Diagnostic> exported_diagnostics(const app::Ending& ending) {
  std::vector<Diagnostic> diagnostics = each(ending.diagnostics, exported_diagnostic);
  if (!diagnostics.empty()) diagnostics.back().text += ending.details;
  return diagnostics;
}

Failure exported(app::Exit exit) {
  return static_cast<Failure>(exit);  // Both are numbered as the exit codes.
}

Status exported(cluec::Status status) {
  if (status == cluec::Status::unique) return Status::unique;
  return status == cluec::Status::multiple ? Status::multiple : Status::none;
}

Solution exported(const cluec::Puzzle& puzzle, const cluec::Solution& solution) {
  const NamedSolution named = named_solution(puzzle, solution);
  const auto as_map = [](const auto& pairs) { return std::map(pairs.begin(), pairs.end()); };
  return {each(named.grid, as_map), as_map(named.unknowns), as_map(named.left_out)};
}

Solved exported(const cluec::Puzzle& puzzle, const SolveResult& result) {
  const auto name = [&](const cluec::Solution& solution) { return exported(puzzle, solution); };
  return {exported(result.status), each(result.solutions, name),
          each(result.answers, [&](const cluec::Answer& answer) {
            return Answer{answer.ask, answer.settled() ? std::optional(answer.possible[0]) : std::nullopt,
                          answer.possible,
                          answer.witness ? std::optional(name(*answer.witness)) : std::nullopt};
          })};
}

}  // namespace cluec::api
