// What every step shares: its premises, its source and the quotation of its clue.
#include "runtime/report/explanation/step_writer.h"

#include <algorithm>
#include <array>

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
  just_said_ = facts;
  in_paragraph_.insert(facts.begin(), facts.end());
}

StepWriter::Grounds StepWriter::grounds(std::span<const Fact> premises, Omit omit) {
  if (telling_ == Telling::alone) omit = Omit::nothing;
  const auto goes_without_saying = [&](const Fact& fact) {
    if (omit == Omit::nothing || (facts_.is_credited(fact) && !stated_.contains(fact))) return false;
    if (omit == Omit::all_known || is_listed_in(just_said_, fact)) return true;
    // A tick is on the grid for all to see.
    return omit == Omit::in_sight && (fact.settles() || in_paragraph_.contains(fact));
  };
  Grounds grounds;
  std::vector<Fact> stated;
  for (const Fact& premise : premises) {
    if (!goes_without_saying(premise)) stated.push_back(premise);
    grounds.follows |= omit != Omit::nothing && is_listed_in(just_said_, premise);
  }
  stated_.insert(stated.begin(), stated.end());
  const ClauseList clauses = facts_.clauses(stated);
  grounds.text = clauses.text();
  grounds.subject = clauses.subject();
  // Once its clue has been named, a cross against a value can join the others.
  for (const Fact& fact : stated) {
    if (telling_ == Telling::in_sequence && fact.is_value() && !fact.holds) facts_.drop_credit(fact);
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
  const ColumnPlace place = step.column.value_or(ColumnPlace{-1});
  const bool is_first = quoted_.emplace(step.clues[0], place.sum, place.column).second;
  if (telling_ == Telling::in_sequence && !is_first) return "";
  if (step.column) return book_.sentence(facts_.column_reading(*step.column));
  if (is_claim && clue.wording.empty()) return statement_prose(puzzle, clue);
  const Text name = facts_.statements({step.clues.data(), 1});
  if (!clue.wording.empty())
    return book_.sentence(book_.say("explain.quote", {{"clue", name}, {"text", clue.wording}}));
  return book_.sentence(book_.say(clue.assumed ? "explain.found" : "explain.says",
                                  {{"clue", name}, {"text", facts_.prose().clause(*clue.term)}}));
}

/// "row 3", "column 2" or "its box", if the peers lie so in a family with two indexes.
Text StepWriter::peers_name(const Step& step) {
  constexpr std::size_t most_named = 5;
  const Puzzle& puzzle = facts_.puzzle();
  const std::optional<int> number = puzzle.unknowns[step.peers[0]].family;
  if (number && puzzle.unknowns[step.peers.back()].family == number &&
      puzzle.families[*number].indexes.size() == 2) {
    const Family& family = puzzle.families[*number];
    std::array<std::set<int>, 2> places;
    for (const int peer : step.peers) {
      const std::vector<int> indexes = member_indexes(puzzle, family, peer - family.first_unknown);
      for (const int axis : {0, 1}) places[axis].insert(indexes[axis]);
    }
    const auto label = [&](int axis, int place) {
      return facts_.prose().value(member_at(puzzle, family.indexes[axis], place));
    };
    if (places[0].size() == 1) return book_.say("explain.peers.row", {{"row", label(0, *places[0].begin())}});
    if (places[1].size() == 1)
      return book_.say("explain.peers.column", {{"column", label(1, *places[1].begin())}});
    if (places[0].size() * places[1].size() == step.peers.size()) return book_.say("explain.peers.box");
  }
  if (step.peers.size() > most_named)
    return book_.say("explain.peers.of_clue", {{"clue", facts_.statements({step.clues.data(), 1})}});
  std::vector<Text> names;
  for (const int peer : step.peers) names.push_back(facts_.prose().unknown(peer));
  return book_.say("explain.peers.named", {{"unknowns", book_.list(names)}});
}

Text StepWriter::options_list(const Step& step) {
  std::vector<Text> names;
  for (const Fact& option : step.options) names.push_back(facts_.object(option));
  return book_.list(names);
}

}  // namespace cluec
