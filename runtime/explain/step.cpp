#include "runtime/explain/step.h"

#include <algorithm>

namespace cluec {

std::string_view rule_name(Rule rule) {
  switch (rule) {
    case Rule::clue: return "clue";
    case Rule::cross_out: return "cross_out";
    case Rule::last_option: return "last_option";
    case Rule::transfer: return "transfer";
    case Rule::pool_count: return "pool_count";
    case Rule::all_different: return "all_different";
    case Rule::only_place: return "only_place";
    case Rule::subset: return "subset";
    case Rule::crowded: return "crowded";
    case Rule::no_common_option: return "no_common_option";
    case Rule::either_way: return "either_way";
    case Rule::supposition: return "supposition";
    case Rule::combination: return "combination";
    case Rule::search: return "search";
    case Rule::announcement: break;
  }
  return "announcement";
}

int size_with_nested(const Step& step) {
  int size = 1;
  for (const Step& inner : step.steps) size += size_with_nested(inner);
  return size;
}

const Term* knowledge_in(const Term& claim) {
  if (claim.kind == Term::Kind::negation) return knowledge_in(claim.operands[0]);
  const bool is_speech = claim.kind == Term::Kind::says || claim.kind == Term::Kind::says_whether;
  return claim.is_knowledge() && !is_speech ? &claim : nullptr;
}

bool is_outright(const Puzzle& puzzle, const Statement& statement) {
  // What a claim or a quantifier comes to is worth a step, even if it is only a fact.
  const auto is_plain = [](Term::Kind kind) {
    return kind != Term::Kind::claim && kind != Term::Kind::every;
  };
  const auto is_fact = [&](NodeId part) { return formula_fact(puzzle, part).has_value(); };
  return statement.term && is_plain(statement.term->kind) &&
         std::ranges::all_of(conjuncts(puzzle.formulas, statement.formula), is_fact);
}

bool is_outright(const Puzzle& puzzle, const Step& step) {
  if (step.rule != Rule::clue || step.clues.empty() || !step.premises.empty() || step.contradiction)
    return false;
  const Statement& clue = puzzle.statements[step.clues[0]];
  return !clue.assumed && is_outright(puzzle, clue);
}

}  // namespace cluec
