// The wording of a step that reads a claim without knowing whether its speaker is honest.
#include <algorithm>
#include <array>

#include "compiler/lower.h"
#include "runtime/report/explanation/step_writer.h"

namespace cluec {
namespace {

/// Whether one mark, as steps give it, is or implies another.
bool entails(const Puzzle& puzzle, const Fact& mark, const Fact& fact) {
  if (mark == oriented(puzzle, fact)) return true;
  if (mark.kind != fact.kind || !mark.holds || fact.holds) return false;
  if (mark.is_value()) return mark.subject == fact.subject && mark.object != fact.object;
  return crosses_out(puzzle, mark, fact);
}

bool any_entails(const Puzzle& puzzle, std::span<const Fact> marks, const Fact& fact) {
  return std::ranges::any_of(marks, [&](const Fact& mark) { return entails(puzzle, mark, fact); });
}

}  // namespace

using words::Text;

std::optional<Fact> StepWriter::fact_of(const Term& statement) {
  if (!scratch_) scratch_ = facts_.puzzle();
  return formula_fact(*scratch_, lower_statement(*scratch_, statement));
}

std::optional<Text> StepWriter::by_claim(const Step& step, bool is_quoted) {
  const Puzzle& puzzle = facts_.puzzle();
  if (step.clues.empty() || step.column) return std::nullopt;
  const Term& claim = *puzzle.statements[step.clues[0]].term;
  if (claim.kind != Term::Kind::claim) return std::nullopt;
  const std::optional<Fact> honest = fact_of(claim.operands[2]);
  const std::optional<Fact> lying = fact_of(claim.operands[3]);
  if (!honest || !lying) return std::nullopt;
  const auto tells_of_speaker = [&](const Fact& mark) {
    return std::ranges::any_of(std::array{*honest, honest->negated(), *lying, lying->negated()},
                               [&](const Fact& fact) { return entails(puzzle, mark, fact); });
  };
  if (std::ranges::any_of(step.premises, tells_of_speaker)) return std::nullopt;
  std::vector<Fact> of_speaker;
  std::vector<Fact> others;
  for (const Fact& fact : step.facts) (tells_of_speaker(fact) ? of_speaker : others).push_back(fact);
  if (of_speaker.empty()) {
    const Text how =
        book_.say("explain.how.either_case", {{"case", facts_.prose().clause(claim.operands[2])}});
    const Text found = book_.say("explain.by", {{"how", how}, {"facts", facts_.all_of(others)}});
    return because(grounds(step.premises, Omit::nothing),
                   citing(found, is_quoted ? std::span<const int>() : step.clues));
  }
  const bool was_honest = any_entails(puzzle, of_speaker, honest->negated());
  const bool is_decided = any_entails(puzzle, of_speaker, was_honest ? *lying : *honest);
  if (!step.premises.empty() || (!was_honest && !any_entails(puzzle, of_speaker, lying->negated())))
    return std::nullopt;
  const Text refuted =
      book_.say("explain.claim.refuted", {{"case", facts_.prose().clause(claim.operands[was_honest ? 2 : 3])},
                                          {"claim", source(step)},
                                          {"truth", was_honest ? "true" : "false"},
                                          {"facts", facts_.all_of(is_decided ? of_speaker : step.facts)}});
  if (!is_decided || others.empty()) return refuted;
  return book_.say(
      "explain.claim.decided",
      {{"before", refuted}, {"truth", was_honest ? "false" : "true"}, {"facts", facts_.all_of(others)}});
}

}  // namespace cluec
