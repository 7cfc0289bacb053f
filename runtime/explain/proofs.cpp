#include "runtime/explain/proofs.h"

#include <utility>

#include "compiler/evaluate.h"
#include "compiler/lower.h"
#include "runtime/explain/deduce.h"

namespace cluec {
namespace {

/// In a larger puzzle, the proof that nothing beats a `least` or a `greatest` is too long to follow.
constexpr int most_variables_for_bounds = 64;

Term denial_of(const Term& statement) {
  if (statement.kind == Term::Kind::negation) return statement.operands[0];
  return compound_term(Term::Kind::negation, {statement});
}

/// Each part of a conjunction becomes a statement of its own, so that plain facts go straight on the sheet.
void suppose_statement(Puzzle& puzzle, const Term& term) {
  if (term.kind == Term::Kind::conjunction) {
    for (const Term& part : term.operands) suppose_statement(puzzle, part);
    return;
  }
  Statement statement = make_statement(puzzle, term);
  statement.assumed = true;
  append_statement(puzzle, std::move(statement));
}

/// That some solution does better than the witness of a `least` or a `greatest`.
Term improvement_on(const Puzzle& puzzle, const Ask& ask, const Solution& witness) {
  Evaluator evaluator(puzzle.formulas);
  evaluator.load(witness);
  const Int best = evaluator.value(ask.node);
  return comparison_term(ask.term, ask.mode == Ask::Mode::least ? Comparison::less : Comparison::greater,
                         ask.kind == Quantity::Kind::listed
                             ? value_term(ask.values->at(static_cast<int>(best)))
                             : number_term(Rational(best, ask.denominator)));
}

bool needs_proof(const Puzzle& puzzle, const Ask& ask, const Answer& answer) {
  if (!answer.unmet_condition.empty()) return true;
  if (is_plain_ask(ask) || !answer.settled()) return false;
  if (ask.mode != Ask::Mode::least && ask.mode != Ask::Mode::greatest) return !answer.witness;
  return answer.witness && !ask.missing && ask.kind != Quantity::Kind::truth &&
         puzzle.variable_count() <= most_variables_for_bounds;
}

AnswerProof prove_answer(const PlayedPuzzle& puzzle, int index, const Answer& answer,
                         const Context& context) {
  Ask ask = puzzle.asks[index];
  PlayedPuzzle supposing = puzzle;
  supposing.asks.clear();
  if (ask.condition) suppose_statement(supposing, std::exchange(ask.condition, std::nullopt)->term);
  if (!answer.unmet_condition.empty()) {
    // The condition alone is what cannot hold.
  } else if (ask.mode == Ask::Mode::value) {
    supposing.asks.push_back(std::move(ask));
  } else if (answer.witness) {
    suppose_statement(supposing, improvement_on(puzzle, ask, *answer.witness));
  } else {
    suppose_statement(supposing, ask.mode == Ask::Mode::must ? denial_of(ask.term) : ask.term);
  }
  std::vector<Step> steps = deduce(supposing, context).steps;
  std::erase_if(steps, [](const Step& step) { return !step.needed; });
  const std::size_t supposed = supposing.statements.size() - puzzle.statements.size();
  return {index, std::make_shared<const Puzzle>(std::move(supposing)), supposed, std::move(steps)};
}

}  // namespace

std::vector<AnswerProof> prove_answers(const PlayedPuzzle& puzzle, std::span<const Answer> answers,
                                       const Context& context) {
  std::vector<AnswerProof> proofs;
  for (int index = 0; index < std::ssize(answers); ++index) {
    const Answer& answer = answers[index];
    if (!needs_proof(puzzle, puzzle.asks[index], answer)) continue;
    context.report("proving the answers");
    proofs.push_back(prove_answer(puzzle, index, answer, context));
  }
  return proofs;
}

}  // namespace cluec
