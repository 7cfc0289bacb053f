// What every step shares: its premises, its source and the quotation of its clue.
#include "runtime/report/explanation/step_writer.h"

#include <algorithm>

#include "runtime/explain/short_lists.h"
#include "runtime/report/prose/prose.h"

namespace cluec {

using words::Text;

std::string StepWriter::text(const Step& step) {
  for (const auto& [fact, clue] : step.given) facts_.credit(fact, clue);
  const std::string quote = quotation(step);
  const std::string rest = step.contradiction ? contradiction(step, !quote.empty())
                                              : book_.sentence(deduction(step, !quote.empty()));
  note_said(step.facts);
  has_just_eliminated_ = step.rule == Rule::last_option && step.clues.empty();
  return quote.empty() ? rest : book_.say("list.sentences", {{"a", quote}, {"b", rest}}).plain;
}

std::string StepWriter::supposition(const Step& step) {
  note_said({*step.suppose});
  return book_.sentence(book_.say("explain.suppose", {{"fact", facts_.all_of({*step.suppose})}}));
}

std::string StepWriter::refutation(const Step& step) {
  in_paragraph_.erase(*step.suppose);
  for (const Step& inner : step.steps) {
    for (const Fact& fact : inner.facts) in_paragraph_.erase(fact);
  }
  note_said(step.facts);
  return book_.sentence(book_.say("explain.so", {{"conclusion", facts_.all_of(step.facts)}}));
}

void StepWriter::note_said(const std::vector<Fact>& facts) {
  has_just_eliminated_ = false;
  just_said_ = facts;
  in_paragraph_.insert(facts.begin(), facts.end());
}

StepWriter::Grounds StepWriter::grounds(std::span<const Fact> premises, Omit omit,
                                        std::optional<ColumnPlace> column) {
  if (telling_ == Telling::alone) omit = Omit::nothing;
  const auto goes_without_saying = [&](const Fact& fact) {
    if (omit == Omit::nothing || facts_.is_credited(fact)) return false;
    if (omit == Omit::all_known || is_listed_in(just_said_, fact)) return true;
    if (omit == Omit::recent_ticks)
      return fact.holds && (in_paragraph_.contains(fact) || in_last_paragraph_.contains(fact));
    return omit == Omit::in_sight && (fact.settles() || in_paragraph_.contains(fact));
  };
  Grounds grounds;
  std::vector<Fact> stated;
  std::vector<Fact> taken;
  for (const Fact& premise : premises) {
    if (!goes_without_saying(premise))
      (column && facts_.only_takes_a_digit(premise, *column) ? taken : stated).push_back(premise);
    grounds.follows |= omit != Omit::nothing && is_listed_in(just_said_, premise);
  }
  // One premise at least must show where the step comes from.
  if (omit == Omit::recent_ticks && stated.empty() && !grounds.follows)
    return this->grounds(premises, Omit::just_said, column);
  in_paragraph_.insert(stated.begin(), stated.end());
  ClauseList clauses = facts_.clauses(stated);
  if (!taken.empty()) clauses.add({.clause = facts_.taken_digits(std::move(taken)), .ends_in_list = true});
  grounds.text = clauses.text();
  grounds.subject = clauses.subject();
  // Once its clue has been named, a fact is known like any other.
  for (const Fact& fact : stated) {
    if (telling_ == Telling::in_sequence) facts_.drop_credit(fact);
  }
  return grounds;
}

Text StepWriter::because(const Grounds& grounds, const Text& conclusion) {
  if (!grounds.text.empty())
    return book_.say("explain.since", {{"premises", grounds.text}, {"conclusion", conclusion}});
  return grounds.follows ? book_.say("explain.then", {{"conclusion", conclusion}}) : conclusion;
}

/// The step's facts after its grounds. A subject that they share is named once.
Text StepWriter::conclude(const Grounds& grounds, const Step& step, const Text& how) {
  const ClauseList found = facts_.clauses(step.facts);
  const prose::Clause::Parts* parts = found.sole_parts();
  if (parts == nullptr || grounds.subject.empty() || parts->subject.plain != grounds.subject) {
    return because(grounds, how.empty() ? found.text()
                                        : book_.say("explain.by", {{"how", how}, {"facts", found.text()}}));
  }
  const prose::Speech& speech = facts_.prose().speech();
  return book_.say("explain.thus",
                   {{"premises", grounds.text},
                    {"how", how},
                    {"predicate", speech.clause(Text({}, parts->subject.tags), parts->predicate)},
                    {"verb", speech.agreed(parts->subject, parts->predicate.verb)},
                    {"rest", parts->predicate.rest}});
}

/// All that a step reads: its column, or else its clues and the candidates.
Text StepWriter::source(const Step& step) {
  if (step.column) return facts_.column(*step.column);
  std::vector<Text> names;
  if (!step.clues.empty()) names.push_back(facts_.statements(step.clues));
  if (step.uses_candidates) names.push_back(book_.say("explain.name.candidates"));
  return names.empty() ? book_.say("explain.name.declarations") : book_.list(names);
}

Text StepWriter::citing(const Text& conclusion, std::span<const int> clues) {
  if (clues.empty()) return conclusion;
  return book_.say("explain.credited", {{"fact", conclusion}, {"clue", facts_.statements(clues)}});
}

StepWriter::Reading StepWriter::reading_of(const Step& step) {
  const ColumnPlace place = step.column.value_or(ColumnPlace{-1});
  return {step.clues[0], place.sum, place.column};
}

/// The clue that a step reads, as a sentence. Empty if it has been quoted, or if the step would only repeat
/// it.
std::string StepWriter::quotation(const Step& step) {
  const bool reads_one = step.rule == Rule::clue || step.rule == Rule::either_way ||
                         (step.rule == Rule::combination && step.clues.size() == 1);
  if (!reads_one || step.clues.empty()) return "";
  const Puzzle& puzzle = facts_.puzzle();
  const Statement& clue = puzzle.statements[step.clues[0]];
  const bool is_claim = clue.term->kind == Term::Kind::claim;
  const bool is_about_one = puzzle.formulas[clue.formula].atoms.count == 1 &&
                            std::ranges::all_of(clue.term->operands, [](const Term& operand) {
                              return operand.is_literal() || operand.is_listed();
                            });
  if (!step.contradiction && step.premises.empty() && (is_about_one || is_outright(puzzle, clue))) return "";
  if (clue.assumed && facts_.is_proof()) return "";
  const bool is_first = quoted_.insert(reading_of(step)).second;
  if (telling_ == Telling::in_sequence && !is_first) return "";
  if (step.column) return book_.sentence(facts_.column_reading(*step.column));
  if (is_claim && clue.wording.empty()) return statement_prose(puzzle, clue);
  const Text name = facts_.statements({step.clues.data(), 1});
  if (!clue.wording.empty())
    return book_.sentence(book_.say("explain.quote", {{"clue", name}, {"text", clue.wording}}));
  return book_.sentence(book_.say(clue.assumed ? "explain.found" : "explain.says",
                                  {{"clue", name}, {"text", facts_.prose().clause(*clue.term)}}));
}

Text StepWriter::options_list(const Step& step, std::string_view kind) {
  std::vector<Text> names;
  names.reserve(step.options.size());
  for (const Fact& option : step.options) names.push_back(facts_.object(option));
  return book_.list(names, kind);
}

}  // namespace cluec
