#include "runtime/report/explanation/explanation_report.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "runtime/report/explanation/fact_writer.h"
#include "runtime/report/explanation/outline.h"
#include "runtime/report/explanation/wrapped.h"
#include "runtime/report/prose/prose.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

std::string passages_text(std::string lead, const Paragraph& paragraph) {
  std::string text;
  for (const Passage& passage : paragraph) {
    const std::string bullet = passage.depth == 0 ? "" : std::string(4 * passage.depth - 2, ' ') + "- ";
    text += wrapped(lead + bullet, passage.text);
    lead.assign(lead.size(), ' ');
  }
  return text;
}

std::string numbered_text(const std::vector<Paragraph>& paragraphs) {
  const std::size_t digits = std::to_string(paragraphs.size()).size();
  std::string text;
  for (std::size_t index = 0; index < paragraphs.size(); ++index)
    text += passages_text(formatted("{:>{}}. ", index + 1, digits), paragraphs[index]) + "\n";
  return text;
}

std::string line_of(const Puzzle& puzzle, std::string_view key, words::Slots slots = {}) {
  return wrapped("", words::phrasebook(puzzle.language).say(key, slots).plain);
}

std::string mistakes_text(const Puzzle& puzzle, const Explanation& explanation) {
  FactWriter facts(puzzle);
  std::vector<std::string> texts;
  for (const Mistake& mistake : explanation.mistakes) {
    std::string& text = texts.emplace_back(line_of(puzzle, "explain.mistake",
                                                   {{"assumptions", facts.statements(mistake.assumptions)},
                                                    {"n", mistake.assumptions.size()},
                                                    {"clues", mistake.clues.size()}}));
    for (const int clue : mistake.clues) {
      const Statement& statement = puzzle.statements[clue];
      const std::string& words = statement.wording.empty() ? statement.text : statement.wording;
      text += wrapped(
          "  ", facts.book()
                    .say("explain.broken_clue", {{"clue", facts.statements({&clue, 1})}, {"text", words}})
                    .plain);
    }
  }
  return joined(texts, "\n");
}

/// Each question about all solutions, with its answer and then its proof or its example.
std::string proofs_text(const Puzzle& puzzle, const Explanation& explanation) {
  std::string text;
  const Solution* last_shown = nullptr;
  for (int index = 0; index < std::ssize(explanation.answers); ++index) {
    const Ask& ask = puzzle.asks[index];
    const Answer& answer = explanation.answers[index];
    const auto proof = std::ranges::find(explanation.proofs, index, &AnswerProof::ask);
    const bool has_proof = proof != explanation.proofs.end();
    // The steps of a dialogue have led to the candidates that are left, which is all the proof there is.
    const bool is_by_inspection = puzzle.is_dialogue() && !is_plain_ask(ask) && answer.settled();
    if (!has_proof && !answer.witness && !is_by_inspection) continue;
    const bool is_shown = last_shown != nullptr && answer.witness == *last_shown;
    text += "\n" + wrapped("", question_prose(puzzle, ask));
    if (!answer.settled()) {
      text += line_of(puzzle, "explain.condition_fails");
    } else {
      text += line_of(puzzle,
                      !answer.witness ? (has_proof ? "explain.proof" : "explain.by_inspection")
                      : is_shown      ? "explain.same_example"
                                      : "explain.example",
                      {{"answer", answer_prose(puzzle, ask, answer.possible[0])}});
    }
    if (answer.witness && !is_shown) text += "\n" + solution_text(puzzle, *answer.witness);
    if (answer.witness) last_shown = &*answer.witness;
    if (!has_proof) continue;
    if (answer.witness) text += "\n" + line_of(puzzle, "explain.none_better");
    for (const Paragraph& paragraph : outline(*proof)) text += passages_text("  ", paragraph);
  }
  return text;
}

std::string open_text(const Puzzle& puzzle, const Explanation& explanation) {
  constexpr std::size_t most_listed = 100;
  const bool has_proofs = !std::ranges::all_of(puzzle.asks, is_plain_ask);
  if (has_proofs && (explanation.is_conclusive() || std::ranges::none_of(puzzle.asks, is_plain_ask)))
    return line_of(puzzle, "explain.several_solutions");
  std::string text = line_of(puzzle, explanation.is_conclusive() ? "explain.settled" : "explain.no_further",
                             {{"open", explanation.open.size()}});
  const std::span<const OpenChoice> open = explanation.open;
  for (const std::string& choice :
       FactWriter(puzzle).open_choices(open.first(std::min(open.size(), most_listed))))
    text += wrapped("  ", choice);
  if (open.size() > most_listed)
    text += "  " + line_of(puzzle, "explain.open.more", {{"n", open.size() - most_listed}});
  return text;
}

std::string conclusion(const Puzzle& puzzle, const Explanation& explanation) {
  if (explanation.status == Status::multiple)
    return open_text(puzzle, explanation) + proofs_text(puzzle, explanation);
  if (!explanation.mistakes.empty()) return mistakes_text(puzzle, explanation);
  if (explanation.status == Status::none) return line_of(puzzle, "explain.contradiction");
  const words::Text level =
      words::phrasebook(puzzle.language).say(formatted("level.{}", difficulty_name(*explanation.difficulty)));
  return line_of(puzzle, "explain.solved", {{"questions", puzzle.asks.size()}, {"level", level}});
}

}  // namespace

std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation) {
  return numbered_text(outline(puzzle, explanation)) + conclusion(puzzle, explanation);
}

std::string explained_answers_text(const Puzzle& puzzle, const Explanation& explanation) {
  const words::Phrasebook& book = words::phrasebook(puzzle.language);
  if (&book == &words::phrasebook() || !explanation.is_conclusive()) return answers_text(explanation.answers);
  std::string text;
  for (std::size_t index = 0; index < explanation.answers.size(); ++index) {
    Ask ask = puzzle.asks[index];
    // A wording that covers several asks would not tell their answers apart.
    if (std::ranges::count(puzzle.asks, ask.wording, &Ask::wording) > 1) ask.wording.clear();
    text += line_of(puzzle, "explain.answer",
                    {{"question", question_prose(puzzle, ask)},
                     {"answer", answer_prose(puzzle, ask, explanation.answers[index].possible[0])}});
  }
  return text;
}

std::string hint_text(const Puzzle& puzzle, const Explanation& hint) {
  if (!hint.mistakes.empty()) return mistakes_text(puzzle, hint);
  if (hint.steps.empty())
    return hint.status == Status::multiple ? open_text(puzzle, hint)
                                           : line_of(puzzle, "explain.nothing_left");
  std::string text = passages_text("", hint_outline(puzzle, hint.steps[0]));
  if (hint.status == Status::unique) return text;
  return text + "\n" +
         line_of(puzzle, hint.status == Status::none ? "explain.no_solution" : "explain.several_solutions");
}

}  // namespace cluec
