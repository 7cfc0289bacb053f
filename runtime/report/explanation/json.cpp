#include <charconv>
#include <map>

#include "compiler/write_source.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/explanation/words.h"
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

class StepsJson {
 public:
  explicit StepsJson(const Puzzle& puzzle) : puzzle_(puzzle), writer_(puzzle) {
    for (const Statement& statement : puzzle.statements) {
      const std::optional<Fact> fact =
          statement.assumed ? formula_fact(puzzle, statement.formula) : std::nullopt;
      if (fact) assumed_.emplace(oriented(puzzle, *fact), statement.text);
    }
  }

  Json steps(const std::vector<Step>& steps) {
    Json list = Json::array();
    for (const Step& each : steps) list.push(step(each));
    return list;
  }

 private:
  const std::string& source(const Fact& fact) {
    const auto [entry, is_new] = sources_.try_emplace(fact);
    if (is_new) entry->second = term_source(puzzle_, fact_term(puzzle_, fact));
    return entry->second;
  }

  /// An assumption is cited as it was typed.
  Json premises(const Step& step) {
    Json list = assumptions_among(puzzle_, step.clues);
    for (const Fact& fact : step.premises) list.push(assumed_.contains(fact) ? assumed_[fact] : source(fact));
    return list;
  }

  Json step(const Step& step) {
    Json facts = Json::array();
    for (const Fact& fact : step.facts) facts.push(source(fact));
    Json json = Json::object();
    json.set("rule", rule_name(step.rule)).set("text", writer_.text(step));
    json.set("lines", clue_lines(puzzle_, step.clues))
        .set("premises", premises(step))
        .set("facts", std::move(facts));
    if (step.contradiction) json.set("contradiction", true);
    if (step.suppose) json.set("suppose", source(*step.suppose)).set("steps", steps(step.steps));
    if (step.turn) json.set("remaining", count_json(step.remaining));
    return json;
  }

  const Puzzle& puzzle_;
  StepWriter writer_;
  std::map<Fact, std::string> assumed_;
  std::map<Fact, std::string> sources_;
};

Json mistakes_json(const Puzzle& puzzle, const std::vector<Mistake>& mistakes) {
  Json list = Json::array();
  for (const Mistake& mistake : mistakes) {
    list.push(Json::object({{"assumptions", assumptions_among(puzzle, mistake.assumptions)},
                            {"lines", clue_lines(puzzle, mistake.clues)}}));
  }
  return list;
}

Json open_json(const Puzzle& puzzle, const OpenChoice& choice) {
  const int unknown = choice.variable - puzzle.item_count();
  const Term subject = unknown < 0 ? item_term(choice.variable) : unknown_term(unknown);
  Json possible = choice.values.empty() ? Json() : Json::array();
  for (const int value : choice.values) {
    possible.push(unknown < 0 ? puzzle.categories[puzzle.anchor()].items[value].name
                              : puzzle.unknowns[unknown].values->at(value).name);
  }
  return Json::object({{"name", term_source(puzzle, subject)}, {"possible", std::move(possible)}});
}

}  // namespace

Json steps_json(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return StepsJson(puzzle).steps(steps);
}

Json explanation_json(const std::string& file, const Puzzle& puzzle, const Explanation& explanation) {
  Json json = Json::object({{"file", file}, {"status", status_name(explanation.status)}});
  json.set("difficulty", explanation.difficulty ? Json(difficulty_name(*explanation.difficulty)) : Json());
  json.set("steps", steps_json(puzzle, explanation.steps));
  if (!explanation.answers.empty()) json.set("answers", answers_json(explanation.answers));
  if (!explanation.mistakes.empty()) json.set("wrong", mistakes_json(puzzle, explanation.mistakes));
  if (explanation.open.empty()) return json;
  Json open = Json::array();
  for (const OpenChoice& choice : explanation.open) open.push(open_json(puzzle, choice));
  json.set("open", std::move(open));
  return json;
}

}  // namespace cluec
