#include "runtime/report/solution_report.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/text_table.h"

namespace cluec {
namespace {

constexpr std::size_t max_values_shown = 10;

std::string unknown_value(const Puzzle& puzzle, const Solution& solution, int unknown) {
  return puzzle.unknowns[unknown].values->at(solution[puzzle.variable_of_unknown(unknown)]).name;
}

std::string grid_text(const Puzzle& puzzle, const Solution& solution, const Solution* other) {
  std::vector<std::vector<std::string>> rows(puzzle.rows() + 1);
  const auto add_column = [&](int category) {
    rows[0].push_back(puzzle.categories[category].name);
    for (int row = 0; row < puzzle.rows(); ++row) {
      const ItemId item = puzzle.item_in_row(solution, category, row);
      rows[row + 1].push_back(puzzle.item(item).name + (other && (*other)[item] != row ? "*" : ""));
    }
  };
  add_column(puzzle.anchor());
  for (int category = 0; category < puzzle.category_count(); ++category) {
    if (category != puzzle.anchor()) add_column(category);
  }
  return text_table(rows);
}

std::string unknowns_text(const Puzzle& puzzle, const Solution& solution, const Solution* other) {
  std::string text;
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    const int variable = puzzle.variable_of_unknown(unknown);
    text += formatted("{} = {}{}\n", printable(puzzle.unknowns[unknown].name),
                      printable(unknown_value(puzzle, solution, unknown)),
                      other && (*other)[variable] != solution[variable] ? "*" : "");
  }
  return text;
}

std::string possible_text(const Answer& answer) {
  if (answer.settled()) return answer.possible[0];
  const std::size_t shown = std::min(answer.possible.size(), max_values_shown);
  std::vector<std::string> values(answer.possible.begin(), answer.possible.begin() + shown);
  if (shown < answer.possible.size()) {
    values.push_back(formatted("{}{} more", answer.truncated ? "over " : "", answer.possible.size() - shown));
  }
  return "not settled (" + join_words(values, "or") + ")";
}

}  // namespace

std::string status_name(Status status) {
  if (status == Status::unique) return "unique";
  return status == Status::multiple ? "multiple" : "none";
}

std::string solution_text(const Puzzle& puzzle, const Solution& solution, const Solution* other) {
  if (puzzle.categories.empty()) return unknowns_text(puzzle, solution, other);
  const std::string grid = grid_text(puzzle, solution, other);
  return puzzle.unknowns.empty() ? grid : grid + "\n" + unknowns_text(puzzle, solution, other);
}

Json solution_json(const Puzzle& puzzle, const Solution& solution) {
  Json grid = Json::array();
  for (int row = 0; row < puzzle.rows(); ++row) {
    Json cells = Json::object();
    for (int category = 0; category < puzzle.category_count(); ++category) {
      cells.set(puzzle.categories[category].name,
                puzzle.item(puzzle.item_in_row(solution, category, row)).name);
    }
    grid.push(std::move(cells));
  }
  Json unknowns = Json::object();
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    unknowns.set(puzzle.unknowns[unknown].name, unknown_value(puzzle, solution, unknown));
  }
  Json json = Json::object();
  json.set("grid", std::move(grid)).set("unknowns", std::move(unknowns));
  return json;
}

std::string answers_text(const std::vector<Answer>& answers) {
  std::string text;
  for (const Answer& answer : answers) {
    if (!answer.possible.empty()) text += printable(answer.ask + ": " + possible_text(answer)) + "\n";
  }
  return text;
}

Json answers_json(const std::vector<Answer>& answers) {
  Json list = Json::array();
  for (const Answer& answer : answers) {
    Json entry =
        Json::object({{"ask", answer.ask}, {"value", answer.settled() ? answer.possible[0] : Json()}});
    if (!answer.settled()) entry.set("possible", answer.possible);
    if (answer.truncated) entry.set("truncated", true);
    list.push(std::move(entry));
  }
  return list;
}

Json diagnostics_json(const Diagnostics& diagnostics) {
  const bool errors_only = has_errors(diagnostics);
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    if (errors_only && diagnostic.severity != Severity::error) continue;
    const Location location = diagnostic.location();
    Json entry =
        Json::object({{"line", location.line}, {"column", location.column}, {"message", diagnostic.message}});
    if (!diagnostic.help.empty()) entry.set("help", diagnostic.help);
    list.push(std::move(entry.set("file", diagnostic.source->name())));
  }
  return list;
}

std::string statement_name(const Statement& statement) {
  if (statement.assumed) return "the assumption";
  return statement.label.empty() ? formatted("line {}", statement.line) : "clue " + statement.label;
}

std::string quote_statement(const Statement& statement) {
  return printable(statement_name(statement) + ": " +
                   (statement.wording.empty() ? statement.text : statement.wording));
}

}  // namespace cluec
