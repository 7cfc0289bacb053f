// What people know, announce and claim.
#include <algorithm>
#include <utility>

#include "runtime/report/prose/term_shapes.h"
#include "runtime/report/prose/writer.h"

namespace cluec::prose {
namespace {

using Kind = Term::Kind;
using Shape = Clause::Shape;

/// The form of `know` that a statement affirms or denies, or null.
const Term* knowing_in(const Term& term) {
  const Term& inner = term.kind == Kind::negation ? term.operands[0] : term;
  return inner.is_knowledge() && inner.kind != Kind::says && inner.kind != Kind::says_whether ? &inner
                                                                                              : nullptr;
}

}  // namespace

bool Writer::is_speaker(const Term& term) const {
  if (!claimant_ || claimant_->kind != term.kind) return false;
  if (term.kind == Kind::item || term.kind == Kind::unknown) return claimant_->index == term.index;
  return (term.kind == Kind::name || term.kind == Kind::bound) && claimant_->text == term.text;
}

Text Writer::agent_of(const Term& term) {
  const bool is_variable = !term.text.empty() && variable_of(term);
  const bool speaks =
      announcement_ && (is_variable ? announcement_->text == term.text
                                    : announcement_->text.empty() && announcement_->index == term.index);
  if (speaks) return say("pronoun.first");
  return is_variable ? variable_of(term)->text : agent(term.index);
}

Clause Writer::knowledge(const Term& term, bool negated) {
  const bool was_past = std::exchange(in_past_, in_past_ || term.past);
  const bool is_now = std::exchange(stresses_now_, false) && !in_past_;
  const char* when = in_past_ && !was_past ? "start" : is_now ? "now" : "";
  conventions_.opening |= in_past_;
  const bool is_of_flag = term.kind == Kind::knows_value && is_flag(term.operands[0]);
  const bool is_of_statement =
      term.kind == Kind::knows_that || term.kind == Kind::knows_whether || is_of_flag;
  const Clause what = is_of_statement
                          ? speech_.reported(clause(term.operands[0]))
                          : Clause(term.operands.empty() ? say("topic.solution") : topic(term.operands[0]));
  Predicate knows = speech_.predicate(is_of_statement ? "knows.statement" : "knows.value",
                                      {{"past", in_past_},
                                       {"denied", negated},
                                       {"when", when},
                                       {"what", what},
                                       {"that", term.kind == Kind::knows_that}});
  knows.is_denial = negated;
  in_past_ = was_past;
  return about(agent_of(term), std::move(knows), what.shape);
}

/// "I didn't know the solution at the start, but I know it now."
std::optional<Clause> Writer::then_and_now(Terms operands) {
  if (operands.size() != 2 || in_past_) return std::nullopt;
  const Term* then = knowing_in(operands[0]);
  const Term* now = knowing_in(operands[1]);
  if (!then || !now || !then->past || now->past) return std::nullopt;
  const Text first = speech_.within(clause(operands[0]), Shape::closed);
  const bool has_learnt = operands[0].kind == Kind::negation && operands[1].kind != Kind::negation;
  const bool is_same_question = then->kind == now->kind && then->index == now->index &&
                                then->text == now->text &&
                                std::ranges::equal(then->operands, now->operands, is_same_term);
  Text second;
  if (has_learnt && is_same_question) {
    second = speech_.clause(agent_of(*now), speech_.predicate("knows.it_now"));
  } else {
    stresses_now_ = true;
    second = speech_.within(clause(operands[1]), Shape::open);
  }
  return Clause(say(has_learnt ? "logic.but" : "logic.and", {{"a", first}, {"b", second}}), Shape::junction);
}

Clause Writer::announcement(const Term& term) {
  const Text speaker = agent_of(term);
  if (term.kind == Kind::says_whether) {
    const Clause question = speech_.reported(clause(term.operands[0]));
    return about(speaker, speech_.predicate("says.whether", {{"clause", question}}), question.shape);
  }
  const Term* outer = std::exchange(announcement_, &term);
  const Text said = alone(term.operands[0]);
  announcement_ = outer;
  return about(speaker, speech_.predicate("says.quoted", {{"words", said}}));
}

Clause Writer::claim(const Term& term, bool negated) {
  conventions_.claims = true;
  const Text speaker = holder(mention(term.operands[0]));
  // A claim inside a claim is not made. It is one that its speaker could make.
  if (claimant_ || negated) {
    const Clause said = speech_.reported(clause(term.operands[1]));
    Predicate could = speech_.predicate("says.could", {{"denied", negated}, {"clause", said}});
    could.is_denial = negated;
    return about(speaker, std::move(could), said.shape);
  }
  claimant_ = term.operands.data();
  const Text said = alone(term.operands[1]);
  claimant_ = nullptr;
  return about(speaker, speech_.predicate("says.quoted", {{"words", said}}));
}

}  // namespace cluec::prose
