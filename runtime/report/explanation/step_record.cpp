#include "runtime/report/explanation/step_record.h"

#include <map>

#include "compiler/write_source.h"
#include "grammar/text/formatted.h"
#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

class Recorder {
 public:
  explicit Recorder(const Puzzle& puzzle) : puzzle_(puzzle), writer_(puzzle) {
    // An assumption is cited as it was typed.
    for (const Statement& statement : puzzle.statements) {
      const std::optional<Fact> fact =
          statement.assumed ? formula_fact(puzzle, statement.formula) : std::nullopt;
      if (fact) texts_.emplace(oriented(puzzle, *fact), statement.text);
    }
  }

  std::vector<StepRecord> records(const std::vector<Step>& steps) {
    std::vector<StepRecord> records;
    std::map<Fact, int> finders;
    for (const Step& step : steps) {
      for (const Fact& fact : step.facts) finders.emplace(fact, static_cast<int>(records.size()));
      records.push_back(record(step, finders));
    }
    return records;
  }

 private:
  const std::string& source_text(const Fact& fact) {
    const auto [entry, is_new] = texts_.try_emplace(fact);
    if (is_new) entry->second = term_source(puzzle_, fact_term(puzzle_, fact));
    return entry->second;
  }

  void cite(const Step& step, const std::map<Fact, int>& finders, StepRecord& record) {
    for (const int clue : step.clues) {
      const Statement& statement = puzzle_.statements[clue];
      if (statement.assumed) {
        record.premises.push_back(statement.text);
        record.sources.emplace_back();
      } else {
        record.statements.push_back(clue);
        record.lines.push_back(statement.line);
      }
    }
    for (const Fact& premise : step.premises) {
      const auto finder = finders.find(premise);
      record.premises.push_back(source_text(premise));
      record.sources.push_back(finder == finders.end() ? std::nullopt : std::optional(finder->second));
    }
  }

  StepRecord record(const Step& step, const std::map<Fact, int>& finders) {
    StepRecord record{.rule = std::string(rule_name(step.rule)), .passages = writer_.passages(step)};
    record.text = joined(record.passages, " ");
    if (!step.facts.empty()) record.conclusion = writer_.conclusion(step);
    cite(step, finders, record);
    for (const Fact& fact : step.facts) record.facts.push_back(source_text(fact));
    record.contradiction = step.contradiction;
    if (step.suppose) record.suppose = source_text(*step.suppose);
    record.steps = records(step.steps);
    if (step.turn) record.remaining = step.remaining;
    return record;
  }

  const Puzzle& puzzle_;
  StepWriter writer_;
  std::map<Fact, std::string> texts_;
};

}  // namespace

std::vector<StepRecord> step_records(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return Recorder(puzzle).records(steps);
}

}  // namespace cluec
