#include "runtime/report/explanation/dialogue_writer.h"

#include <algorithm>

#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

/// A whole grid is too long to stand in a sentence, and so are many unknowns. A row of truths says nothing.
bool can_name_candidates(const Puzzle& puzzle) {
  constexpr std::size_t most_values = 6;
  return puzzle.item_count() == puzzle.rows() && puzzle.unknowns.size() <= most_values &&
         std::ranges::none_of(puzzle.unknowns, &Unknown::is_flag);
}

/// Whether who sees what fits in a paragraph.
bool can_list_views(const Puzzle& puzzle) {
  constexpr std::size_t most_characters = 400;
  std::size_t characters = 0;
  for (const Statement& statement : puzzle.statements) {
    for (const Quantity& seen : statement.observed) characters += seen.text.size();
  }
  return characters <= most_characters;
}

bool is_denied(const Term& claim) {
  return claim.kind == Term::Kind::negation && !is_denied(claim.operands[0]);
}

bool are_alike(const Objection& a, const Objection& b) {
  if (a.true_counts.empty() || a.true_counts != b.true_counts) return false;
  const Term& first = *knowledge_in(a.claim);
  const Term& second = *knowledge_in(b.claim);
  return a.observed.size() == b.observed.size() && is_denied(a.claim) == is_denied(b.claim) &&
         first.kind == second.kind && first.past == second.past && first.index != second.index;
}

}  // namespace

using words::Text;

Text DialogueWriter::tuple(std::span<const Text> entries) const {
  return entries.size() == 1 ? entries[0] : book_.say("bracketed", {{"text", book_.list(entries, "comma")}});
}

Text DialogueWriter::candidate_count(const std::optional<SolutionCount>& count) const {
  return count ? book_.say("explain.candidates", {{"n", count->decimal()}}) : book_.say("explain.countless");
}

Text DialogueWriter::candidates(std::span<const Solution> candidates, std::string_view kind) const {
  if (!can_name_candidates(puzzle_)) return {};
  std::vector<Text> names;
  for (const Solution& candidate : candidates) {
    std::vector<Text> values;
    values.reserve(puzzle_.unknowns.size());
    for (const Unknown& unknown : puzzle_.unknowns)
      values.emplace_back(unknown.values->at(candidate[unknown.variable]).name);
    names.push_back(tuple(values));
  }
  return book_.list(names, kind);
}

std::string DialogueWriter::opening(const Step& step) {
  if (!step.turn || step.turn->statement != puzzle_.opening_statement() || step.turn->repetition > 1)
    return "";
  const bool lists_views = can_list_views(puzzle_);
  std::vector<Text> sentences;
  for (const Statement& statement : std::span(puzzle_.statements).first(step.turn->statement)) {
    if (statement.observer ? lists_views : puzzle_.category_count() <= 1)
      sentences.emplace_back(statement_prose(puzzle_, statement));
  }
  std::vector<Text> names;
  for (int unknown = 0; can_name_candidates(puzzle_) && unknown < std::ssize(puzzle_.unknowns); ++unknown)
    names.push_back(facts_.prose().unknown(unknown));
  const std::optional<SolutionCount>& count = step.elimination.before;
  const Text total = book_.say("explain.there_are", {{"n", count == SolutionCount(1) ? "1" : "many"},
                                                     {"candidates", candidate_count(count)}});
  sentences.emplace_back(book_.sentence(
      names.empty() ? total
                    : book_.say("explain.candidates_for", {{"count", total}, {"unknowns", tuple(names)}})));
  return book_.list(sentences, "sentences").plain;
}

std::vector<std::string> DialogueWriter::passages(const Step& step) {
  const Turn& turn = *step.turn;
  std::vector<std::string> passages;
  // The `sees` lines since the announcement before.
  const bool may_have_news = turn.repetition <= 1 && turn.statement != puzzle_.opening_statement();
  for (int index = turn.statement - 1; may_have_news && index >= 0 && puzzle_.statements[index].observer;
       --index)
    passages.insert(passages.begin(), statement_prose(puzzle_, puzzle_.statements[index]));
  // A long line is not spelled out in every round.
  constexpr std::size_t longest_repeated = 200;
  const Statement& line = puzzle_.statements[turn.statement];
  const bool is_spared = turn.repetition > 1 && line.text.size() > longest_repeated;
  const Text heading = book_.say(
      turn.repetition > 0 ? "explain.repeated_line" : "explain.line",
      {{"clue", facts_.statements({&turn.statement, 1})},
       {"n", turn.repetition},
       {"text", is_spared ? book_.say("explain.said_again").plain : statement_prose(puzzle_, line)}});
  passages.push_back(heading.plain);
  add_reasons(step.elimination.objections, passages);
  passages.push_back(book_.sentence(outcome(step)));
  return passages;
}

/// Agents who are in the same position share a reason.
void DialogueWriter::add_reasons(std::span<const Objection> objections, std::vector<std::string>& passages) {
  while (!objections.empty()) {
    const Objection& first = objections[0];
    std::vector<Text> others;
    for (objections = objections.subspan(1); !objections.empty() && are_alike(first, objections[0]);
         objections = objections.subspan(1))
      others.push_back(facts_.prose().agent(knowledge_in(objections[0].claim)->index));
    if (knowledge_in(first.claim)) passages.push_back(objection(first));
    if (!others.empty())
      passages.push_back(book_.sentence(book_.say("explain.likewise", {{"agents", book_.list(others)}})));
  }
}

Text DialogueWriter::views(std::span<const Quantity> observed, std::span<const std::vector<Int>> views) {
  const bool is_one_value = observed.size() == 1 && observed[0].kind != Quantity::Kind::truth;
  std::vector<Text> texts;
  for (const std::vector<Int>& values : views) {
    if (is_one_value) {
      texts.emplace_back(observed[0].describe(values[0]));
      continue;
    }
    std::vector<Text> parts;
    for (const Quantity& seen : observed) {
      const Int value = values[parts.size()];
      parts.push_back(seen.kind == Quantity::Kind::truth
                          ? facts_.prose().clause(seen.term, value == 0)
                          : book_.say("explain.seen_value", {{"what", facts_.prose().value(seen.term)},
                                                             {"value", seen.describe(value)}}));
    }
    texts.push_back(book_.say("explain.view", {{"facts", book_.list(parts)}}));
  }
  return book_.list(texts, is_one_value ? "or" : "serial_or");
}

/// "That exactly one of Bob, Cy and Di is muddy", or "of the three things" if they share no predicate.
Text DialogueWriter::counted_view(const Objection& objection) {
  std::vector<prose::Clause> seen_clauses;
  seen_clauses.reserve(objection.observed.size());
  for (const Quantity& seen : objection.observed) seen_clauses.push_back(facts_.prose().clause(seen.term));
  const prose::Clause::Parts* first = seen_clauses[0].parts.get();
  std::vector<Text> subjects;
  for (const prose::Clause& clause : seen_clauses) {
    if (first && clause.parts && clause.parts->predicate.verb == first->predicate.verb &&
        clause.parts->predicate.rest.plain == first->predicate.rest.plain)
      subjects.push_back(clause.parts->subject);
  }
  const bool is_shared = subjects.size() == seen_clauses.size();
  const std::vector<int>& counts = objection.true_counts;
  const auto in_words = [&](int count) { return book_.inflect(std::to_string(count), "word"); };
  const char* share = counts.size() > 1                       ? "several"
                      : counts[0] == std::ssize(seen_clauses) ? "all"
                      : counts[0] == 0                        ? "none"
                      : counts[0] == 1                        ? "one"
                                                              : "exactly";
  const Text subject =
      book_.say("explain.share_of",
                {{"share", share},
                 {"counts", book_.list(prose::texts_of(counts, in_words), "or")},
                 {"group", is_shared ? book_.list(subjects)
                                     : book_.say("explain.things_told", {{"n", seen_clauses.size()}})}});
  const prose::Speech& speech = facts_.prose().speech();
  const prose::Predicate predicate = is_shared ? first->predicate : speech.predicate("is.true");
  return book_.say("explain.view", {{"facts", speech.clause(subject, predicate)}});
}

/// What would have made a claim about knowledge false.
Text DialogueWriter::what_was_known(const Term& claim) {
  const Term& knowledge = *knowledge_in(claim);
  std::vector<Text> parts;
  parts.reserve(knowledge.operands.size());
  for (const Term& operand : knowledge.operands) {
    parts.push_back(knowledge.kind == Term::Kind::knows_value ? facts_.prose().value(operand)
                                                              : facts_.prose().clause(operand));
  }
  const char* key = knowledge.kind == Term::Kind::knows_all     ? "explain.knew.all"
                    : knowledge.kind == Term::Kind::knows_value ? "explain.knew.value"
                    : knowledge.kind == Term::Kind::knows_that  ? "explain.knew.that"
                                                                : "explain.knew.whether";
  return book_.say(key, {{"agent", facts_.prose().agent(knowledge.index)},
                         {"knew", is_denied(claim) ? "yes" : "no"},
                         {"when", knowledge.past ? book_.say("explain.at_the_start") : Text()},
                         {"what", book_.list(parts)}});
}

std::string DialogueWriter::objection(const Objection& objection) {
  const Term& knowledge = *knowledge_in(objection.claim);
  const Text agent = facts_.prose().agent(knowledge.index);
  Text text = what_was_known(objection.claim);
  if (!objection.true_counts.empty()) {
    text =
        book_.say("explain.had_been_told",
                  {{"agent", agent}, {"views", counted_view(objection)}, {"more", "no"}, {"outcome", text}});
  } else if (!objection.observed.empty()) {
    text = book_.say("explain.had_been_told", {{"agent", agent},
                                               {"views", views(objection.observed, objection.views)},
                                               {"more", objection.more_views ? "yes" : "no"},
                                               {"outcome", text}});
  }
  if (const Text examples = candidates(objection.counterexamples, "or"); !examples.empty()) {
    text =
        book_.say("explain.counterexample", {{"reason", text},
                                             {"candidates", examples},
                                             {"fact", facts_.prose().clause(knowledge.operands[0], true)}});
  }
  if (objection.views_left.empty()) return book_.sentence(text);
  const Text left = book_.say("explain.so_was_told",
                              {{"agent", agent}, {"views", views(objection.observed, objection.views_left)}});
  return book_.say("list.sentences", {{"a", book_.sentence(text)}, {"b", book_.sentence(left)}}).plain;
}

Text DialogueWriter::outcome(const Step& step) {
  if (changes_nothing(step)) {
    const bool reveals = !puzzle_.statements[step.turn->statement].revealed.empty();
    return book_.say(reveals ? "explain.reveals" : "explain.rules_nothing_out");
  }
  if (step.contradiction) return book_.say("explain.leaves_none");
  const Text named = candidates(step.elimination.left, "and");
  Text left = candidate_count(step.remaining);
  if (!named.empty())
    left = book_.say("explain.left_named",
                     {{"n", step.elimination.left.size()}, {"count", left}, {"candidates", named}});
  const Text removed = candidates(step.elimination.removed, "and");
  Text text = book_.say(removed.empty() ? "explain.leaves" : "explain.rules_out",
                        {{"removed", removed}, {"left", left}});
  std::vector<Fact> ticks;
  std::ranges::copy_if(step.facts, std::back_inserter(ticks), [&](const Fact& fact) {
    return fact.settles() && is_about_a_variable(puzzle_, fact);
  });
  if (!named.empty() || ticks.empty()) return text;
  return book_.say("explain.since", {{"premises", text}, {"conclusion", facts_.all_of(ticks)}});
}

}  // namespace cluec
