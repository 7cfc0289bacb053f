#include <charconv>

#include "compiler/puzzle_terms.h"
#include "compiler/write_source.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/explanation/step_record.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

/// A number where it fits in 64 bits, otherwise its digits, and null if it was not counted.
Json count_json(const std::string& digits) {
  if (digits.empty()) return {};
  std::int64_t count = 0;
  const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), count).ec == std::errc();
  return fits ? Json(count) : Json(digits);
}

Json clue_lines(const Puzzle& puzzle, const std::vector<int>& statements) {
  Json lines = Json::array();
  for (const int statement : statements) {
    if (!puzzle.statements[statement].assumed) lines.push(puzzle.statements[statement].line);
  }
  return lines;
}

Json assumptions_among(const Puzzle& puzzle, const std::vector<int>& statements) {
  Json texts = Json::array();
  for (const int statement : statements) {
    if (puzzle.statements[statement].assumed) texts.push(puzzle.statements[statement].text);
  }
  return texts;
}

Json records_json(const std::vector<StepRecord>& steps) {
  Json list = Json::array();
  for (const StepRecord& step : steps) {
    Json json = Json::object();
    json.set("rule", step.rule).set("text", step.text).set("lines", step.lines);
    json.set("premises", step.premises).set("facts", step.facts);
    if (step.contradiction) json.set("contradiction", true);
    if (!step.suppose.empty()) json.set("suppose", step.suppose).set("steps", records_json(step.steps));
    if (step.remaining) json.set("remaining", count_json(*step.remaining));
    list.push(std::move(json));
  }
  return list;
}

Json mistakes_json(const Puzzle& puzzle, const std::vector<Mistake>& mistakes) {
  Json list = Json::array();
  for (const Mistake& mistake : mistakes) {
    list.push(Json::object({{"assumptions", assumptions_among(puzzle, mistake.assumptions)},
                            {"lines", clue_lines(puzzle, mistake.clues)}}));
  }
  return list;
}

Json open_json(const Puzzle& puzzle, const OpenChoice& choice) {
  const Variable& variable = puzzle.variables[choice.variable];
  const Term subject = variable.is_item() ? item_term(variable.index) : member_term(puzzle, variable.index);
  Json possible = choice.values.empty() ? Json() : Json::array();
  for (const int value : choice.values) {
    if (!variable.is_item()) {
      possible.push(puzzle.unknowns[variable.index].values->at(value).name);
    } else {
      possible.push(value == puzzle.left_out() ? "none"
                                               : puzzle.categories[puzzle.anchor()].items[value].name);
    }
  }
  return Json::object({{"name", term_source(puzzle, subject)}, {"possible", std::move(possible)}});
}

Json proofs_json(const Puzzle& puzzle, const std::vector<AnswerProof>& proofs) {
  Json list = Json::array();
  for (const AnswerProof& proof : proofs) {
    Json supposed = Json::array();
    for (const Statement& statement : std::span(proof.supposing->statements).last(proof.supposed_count))
      supposed.push(statement.text);
    list.push(Json::object({{"ask", puzzle.asks[proof.ask].text},
                            {"suppose", std::move(supposed)},
                            {"steps", records_json(step_records(proof))}}));
  }
  return list;
}

}  // namespace

Json steps_json(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return records_json(step_records(puzzle, steps));
}

Json explanation_json(const std::string& file, const Puzzle& puzzle, const Explanation& explanation) {
  Json json = Json::object({{"file", file}, {"status", status_name(explanation.status)}});
  json.set("difficulty", explanation.difficulty ? Json(difficulty_name(*explanation.difficulty)) : Json());
  json.set("score", explanation.score ? Json(*explanation.score) : Json());
  json.set("steps", steps_json(puzzle, explanation.steps));
  if (!explanation.answers.empty()) json.set("answers", answers_json(explanation.answers));
  if (!explanation.proofs.empty()) json.set("proofs", proofs_json(puzzle, explanation.proofs));
  if (!explanation.mistakes.empty()) json.set("wrong", mistakes_json(puzzle, explanation.mistakes));
  if (explanation.open.empty()) return json;
  Json open = Json::array();
  for (const OpenChoice& choice : explanation.open) open.push(open_json(puzzle, choice));
  json.set("open", std::move(open));
  return json;
}

}  // namespace cluec
