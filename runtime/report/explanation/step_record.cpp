#include "runtime/report/explanation/step_record.h"

#include <map>

#include "compiler/write_source.h"
#include "runtime/explain/short_lists.h"
#include "runtime/report/explanation/dialogue_writer.h"
#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

class Recorder {
 public:
  Recorder(const Puzzle& puzzle, bool is_proof)
      : puzzle_(puzzle), facts_(puzzle, is_proof), writer_(facts_, StepWriter::Telling::alone) {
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
    std::vector<int> clues = step.clues;
    for (const auto& [fact, clue] : step.given) add_once(clues, clue);
    for (const int clue : clues) {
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
      if (step.given.contains(premise)) continue;
      const auto finder = finders.find(premise);
      record.premises.push_back(source_text(premise));
      record.sources.push_back(finder == finders.end() ? std::nullopt : std::optional(finder->second));
    }
  }

  std::vector<std::string> passages(const Step& step, const std::vector<StepRecord>& nested) {
    if (step.turn) return DialogueWriter(facts_).passages(step);
    if (!step.suppose) return {writer_.text(step)};
    std::vector<std::string> passages{writer_.supposition(step)};
    for (const StepRecord& inner : nested) passages.push_back(inner.text);
    passages.push_back(writer_.refutation(step));
    return passages;
  }

  StepRecord record(const Step& step, const std::map<Fact, int>& finders) {
    StepRecord record{.rule = std::string(rule_name(step.rule)), .steps = records(step.steps)};
    record.passages = passages(step, record.steps);
    const std::vector<words::Text> sentences(record.passages.begin(), record.passages.end());
    record.text = facts_.book().list(sentences, "sentences").plain;
    if (!step.facts.empty()) record.conclusion = facts_.book().sentence(facts_.all_of(step.facts));
    cite(step, finders, record);
    for (const Fact& fact : step.facts) record.facts.push_back(source_text(fact));
    record.contradiction = step.contradiction;
    if (step.suppose) record.suppose = source_text(*step.suppose);
    if (step.turn) record.remaining = step.remaining ? step.remaining->decimal() : "";
    return record;
  }

  const Puzzle& puzzle_;
  FactWriter facts_;
  StepWriter writer_;
  std::map<Fact, std::string> texts_;
};

}  // namespace

std::vector<StepRecord> step_records(const Puzzle& puzzle, const std::vector<Step>& steps) {
  return Recorder(puzzle, false).records(steps);
}

std::vector<StepRecord> step_records(const AnswerProof& proof) {
  return Recorder(*proof.supposing, true).records(proof.steps);
}

}  // namespace cluec
