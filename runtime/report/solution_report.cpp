#include "runtime/report/solution_report.h"

#include <algorithm>
#include <map>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/text_table.h"

namespace cluec {
namespace {

constexpr std::size_t max_values_shown = 10;

void star_differences(std::vector<std::string>& cells, const std::vector<std::string>& others) {
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += cells[i] == others[i] ? "" : "*";
}

void star_differences(SolutionLayout& layout, const SolutionLayout& other) {
  for (std::size_t i = 0; i < layout.grid.size(); ++i)
    star_differences(layout.grid[i].cells, other.grid[i].cells);
  for (std::size_t i = 0; i < layout.tables.size(); ++i) {
    for (std::size_t row = 0; row < layout.tables[i].rows.size(); ++row)
      star_differences(layout.tables[i].rows[row], other.tables[i].rows[row]);
  }
  for (std::size_t i = 0; i < layout.list.size(); ++i)
    layout.list[i].second += layout.list[i] == other.list[i] ? "" : "*";
}

Json object_of(const SolutionLayout::NamedValues& values) {
  Json object = Json::object();
  for (const auto& [name, value] : values) object.append(name, value);
  return object;
}

std::string witness_heading(const Answer& answer) {
  const char* role = answer.mode == Ask::Mode::could  ? "bears out"
                     : answer.mode == Ask::Mode::must ? "breaks"
                                                      : "reaches";
  return printable(formatted("{} {}", role, answer.ask));
}

std::string possible_text(const Answer& answer) {
  if (answer.possible.empty()) return "not settled, since no solution has " + answer.unmet_condition;
  if (answer.settled()) return answer.possible[0];
  const std::size_t shown = std::min(answer.possible.size(), max_values_shown);
  std::vector<std::string> values(answer.possible.begin(), answer.possible.begin() + shown);
  if (shown < answer.possible.size()) {
    values.push_back(formatted("{}{} more", answer.truncated ? "over " : "", answer.possible.size() - shown));
  }
  return "not settled (" + join_words(values, "or") + ")";
}

Json answer_json(const Answer& answer) {
  Json entry = Json::object({{"ask", answer.ask}, {"value", answer.settled() ? answer.possible[0] : Json()}});
  if (!answer.settled()) entry.set("possible", answer.possible);
  if (answer.truncated) entry.set("truncated", true);
  if (!answer.unmet_condition.empty()) entry.set("message", "no solution has " + answer.unmet_condition);
  return entry;
}

}  // namespace

std::string status_name(Status status) {
  if (status == Status::unique) return "unique";
  return status == Status::multiple ? "multiple" : "none";
}

std::string layout_text(const SolutionLayout& layout) {
  std::vector<std::string> paragraphs;
  if (!layout.grid.empty()) paragraphs.push_back(text_table(layout.grid_rows()));
  if (!layout.left_out.empty()) paragraphs.emplace_back();
  for (const auto& [pool, items] : layout.left_out)
    paragraphs.back() += printable(formatted("Left out ({}): {}", pool, joined(items, ", "))) + "\n";
  for (const SolutionLayout::Table& table : layout.tables) paragraphs.push_back(text_table(table.rows));
  if (!layout.list.empty()) paragraphs.emplace_back();
  for (const auto& [name, value] : layout.list)
    paragraphs.back() += printable(name) + " = " + printable(value) + "\n";
  return joined(paragraphs, "\n");
}

std::string solution_text(const Puzzle& puzzle, const Solution& solution, const Solution* other) {
  SolutionLayout layout = lay_out_solution(puzzle, solution);
  if (other != nullptr) star_differences(layout, lay_out_solution(puzzle, *other));
  return layout_text(layout);
}

Json solution_json(const Puzzle& puzzle, const Solution& solution) {
  const NamedSolution named = named_solution(puzzle, solution);
  Json grid = Json::array();
  for (const SolutionLayout::NamedValues& row : named.grid) grid.push(object_of(row));
  Json json = Json::object();
  json.set("grid", std::move(grid)).set("unknowns", object_of(named.unknowns));
  if (named.left_out.empty()) return json;
  Json left_out = Json::object();
  for (const auto& [pool, items] : named.left_out) left_out.set(pool, items);
  json.set("left_out", std::move(left_out));
  return json;
}

std::string answers_text(const std::vector<Answer>& answers) {
  std::string text;
  for (const Answer& answer : answers) {
    if (!answer.possible.empty() || !answer.unmet_condition.empty())
      text += printable(answer.ask + ": " + possible_text(answer)) + "\n";
  }
  return text;
}

std::string witnesses_text(const Puzzle& puzzle, const std::vector<Answer>& answers) {
  std::map<Solution, std::size_t> places;
  std::vector<std::pair<std::vector<std::string>, const Solution*>> shown;
  for (const Answer& answer : answers) {
    if (!answer.witness) continue;
    const auto [entry, is_new] = places.try_emplace(*answer.witness, shown.size());
    if (is_new) shown.push_back({{}, &entry->first});
    shown[entry->second].first.push_back(witness_heading(answer));
  }
  std::vector<std::string> paragraphs;
  paragraphs.reserve(shown.size());
  for (const auto& [headings, witness] : shown)
    paragraphs.push_back("This solution " + joined(headings, ",\nand ") + ":\n" +
                         solution_text(puzzle, *witness));
  return joined(paragraphs, "\n");
}

Json answers_json(const std::vector<Answer>& answers) {
  Json list = Json::array();
  for (const Answer& answer : answers) list.push(answer_json(answer));
  return list;
}

Json answers_json(const Puzzle& puzzle, const std::vector<Answer>& answers) {
  Json list = Json::array();
  for (const Answer& answer : answers) {
    Json entry = answer_json(answer);
    if (answer.witness) entry.set("witness", solution_json(puzzle, *answer.witness));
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
    const Location end = diagnostic.span ? diagnostic.source->locate(diagnostic.span->end) : location;
    entry.set("file", diagnostic.source->name()).set("end_line", end.line).set("end_column", end.column);
    list.push(std::move(entry));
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
