// The wording of announcements: which candidates go, and why.
#include <algorithm>

#include "runtime/report/english/words.h"
#include "runtime/report/explanation/step_writer.h"
#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

using english::concat;
using english::sentence;
using Kind = Term::Kind;

std::string tuple_text(std::span<const std::string> entries) {
  return entries.size() == 1 ? entries[0] : concat({"(", joined(entries, ", "), ")"});
}

std::string candidate_count(const std::string& count) {
  if (count.empty()) return "a great many candidates";
  return count == "1" ? "one candidate" : count + " candidates";
}

/// A whole grid is too long to stand in a sentence, and so are many unknowns.
bool can_name_candidates(const Puzzle& puzzle) {
  constexpr std::size_t most_values = 6;
  return puzzle.category_count() <= 1 && puzzle.unknowns.size() <= most_values;
}

bool is_denied(const Term& claim) {
  return claim.kind == Kind::negation && !is_denied(claim.operands[0]);
}

}  // namespace

std::string StepWriter::candidates(std::span<const Solution> candidates, std::string_view conjunction) const {
  if (!can_name_candidates(puzzle_)) return "";
  std::vector<std::string> names;
  for (const Solution& candidate : candidates) {
    std::vector<std::string> values;
    values.reserve(puzzle_.unknowns.size());
    for (int unknown = 0; unknown < std::ssize(puzzle_.unknowns); ++unknown) {
      values.push_back(
          puzzle_.unknowns[unknown].values->at(candidate[puzzle_.variable_of_unknown(unknown)]).name);
    }
    names.push_back(tuple_text(values));
  }
  return english::listed(names, conjunction);
}

std::string StepWriter::opening(const Step& step) {
  if (!step.turn || step.turn->statement != puzzle_.opening_statement() || step.turn->repetition > 1)
    return "";
  std::vector<std::string> sentences;
  for (int index = 0; index < step.turn->statement; ++index) {
    const Statement& statement = puzzle_.statements[index];
    if (statement.observer || puzzle_.category_count() <= 1)
      sentences.push_back(statement_prose(puzzle_, statement));
  }
  const std::string& count = step.elimination.before;
  std::string total = concat({count == "1" ? "there is " : "there are ", candidate_count(count)});
  if (can_name_candidates(puzzle_)) {
    const auto names =
        english::texts_of(puzzle_.unknowns, [](const Unknown& unknown) { return unknown.name; });
    total += " for " + tuple_text(names);
  }
  sentences.push_back(sentence(total));
  return joined(sentences, " ");
}

/// The `sees` lines between a turn and the announcement before it.
std::vector<std::string> StepWriter::new_observations(const Turn& turn) const {
  std::vector<std::string> sentences;
  if (turn.repetition > 1 || turn.statement == puzzle_.opening_statement()) return sentences;
  for (int index = turn.statement - 1; index >= 0 && puzzle_.statements[index].observer; --index) {
    sentences.insert(sentences.begin(), statement_prose(puzzle_, puzzle_.statements[index]));
  }
  return sentences;
}

std::vector<std::string> StepWriter::announcement(const Step& step) {
  std::vector<std::string> sentences = new_observations(*step.turn);
  sentences.push_back(statement_prose(puzzle_, puzzle_.statements[step.turn->statement]));
  for (const Objection& each : step.elimination.objections) {
    if (knowledge_in(each.claim)) sentences.push_back(objection(each));
  }
  sentences.push_back(outcome(step));
  return sentences;
}

std::string StepWriter::view(std::span<const Quantity> observed, std::span<const Int> values) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < observed.size(); ++i) {
    const Quantity& quantity = observed[i];
    parts.push_back(quantity.kind == Quantity::Kind::truth
                        ? writer_.clause(quantity.term, values[i] == 0).text
                        : concat({writer_.value(quantity.term), " is ", quantity.describe(values[i])}));
  }
  return "that " + english::listed(parts);
}

std::string StepWriter::views(std::span<const Quantity> observed, std::span<const std::vector<Int>> views) {
  const bool is_one_value = observed.size() == 1 && observed[0].kind != Quantity::Kind::truth;
  std::vector<std::string> texts;
  for (const std::vector<Int>& values : views)
    texts.push_back(is_one_value ? observed[0].describe(values[0]) : view(observed, values));
  return is_one_value ? english::listed(texts, "or") : joined(texts, ", or ");
}

std::string StepWriter::what_is_known(const Term& knowledge) {
  std::string when = knowledge.past ? " at the start" : "";
  if (knowledge.operands.empty()) return when;
  if (knowledge.kind == Kind::knows_value) {
    const auto values =
        english::texts_of(knowledge.operands, [&](const Term& value) { return writer_.value(value); });
    return concat({" ", english::listed(values), when});
  }
  const std::string clause = writer_.clause(knowledge.operands[0]).within(english::Clause::Shape::open);
  return concat({clause.ends_with(when) ? "" : when,
                 knowledge.kind == Kind::knows_that ? " that " : " whether ", clause});
}

std::string StepWriter::objection(const Objection& objection) {
  const Term& knowledge = *knowledge_in(objection.claim);
  const std::string agent = english::quoted_if_needed(puzzle_.agents[knowledge.index]);
  const std::string_view verb = is_denied(objection.claim)           ? " would have known"
                                : knowledge.kind == Kind::knows_that ? " could not have been sure"
                                                                     : " would not have known";
  std::string text = concat({agent, verb, what_is_known(knowledge)});
  if (!objection.observed.empty()) {
    text = concat({"had ", agent, " been told ", views(objection.observed, objection.views),
                   objection.more_views ? " (among others), " : ", ", text});
  }
  const std::string examples = candidates(objection.counterexamples, "or");
  if (!examples.empty())
    text += concat(
        {": it might have been ", examples, ", where ", writer_.clause(knowledge.operands[0], true).text});
  if (objection.views_left.empty()) return sentence(text);
  return concat(
      {sentence(text), " ",
       sentence(concat({"So ", agent, " was told ", views(objection.observed, objection.views_left)}))});
}

std::string StepWriter::outcome(const Step& step) {
  if (changes_nothing(step)) return "That rules nothing out.";
  if (step.contradiction) return "That leaves no candidate.";
  const std::string removed = candidates(step.elimination.removed, "and");
  const std::string left = candidates(step.elimination.left, "and");
  std::string text =
      concat({removed.empty() ? "that" : concat({"that rules out ", removed, ", and"}), " leaves "});
  if (step.remaining == "1" && !left.empty()) return sentence(concat({text, "only ", left}));
  text += candidate_count(step.remaining);
  if (!left.empty()) return sentence(concat({text, ": ", left}));
  std::vector<Fact> ticks;
  std::ranges::copy_if(step.facts, std::back_inserter(ticks), [&](const Fact& fact) {
    return fact.holds && (!fact.is_cell() || puzzle_.is_anchored(fact.object));
  });
  return sentence(ticks.empty() ? text : concat({text, ", so ", clauses(ticks)}));
}

}  // namespace cluec
