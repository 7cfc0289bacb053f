#include "runtime/report/prose/prose.h"

#include <algorithm>
#include <set>

#include "grammar/text/text.h"
#include "runtime/report/prose/questions.h"
#include "runtime/report/prose/setup.h"

namespace cluec {
namespace {

using prose::Writer;

std::string observation(Writer& writer, int observer, std::span<const Quantity> observed) {
  const auto topics = prose::texts_of(
      observed, [&](const Quantity& one) { return writer.speech().with_cases(writer.topic(one.term)); });
  // An entry may have an "and" of its own, as "the sum of x and y" does.
  const bool nests =
      std::ranges::any_of(observed, [](const Quantity& one) { return one.term.operands.size() > 1; });
  return writer.book().sentence(writer.speech().say(
      observed.empty() ? "sees.nothing" : "sees.secret",
      {{"who", writer.agent(observer)}, {"list", writer.book().list(topics, nests ? "serial_and" : "and")}}));
}

std::string sentence_for(Writer& writer, const Statement& statement) {
  if (!statement.wording.empty()) return statement.wording;
  if (statement.observer) return observation(writer, *statement.observer, statement.observed);
  return writer.book().sentence(writer.statement(*statement.term));
}

/// Numbers the clues that the writer did not, passing over the numbers that the writer used. A
/// repeated statement keeps its number, by which the steps cite it.
void number_clues(const Puzzle& puzzle, std::vector<PuzzleProse::Clue>& clues) {
  std::set<std::string_view> taken;
  for (const Statement& statement : puzzle.statements) taken.insert(statement.label);
  int number = 0;
  std::vector<std::string> given(puzzle.statements.size());
  for (PuzzleProse::Clue& clue : clues) {
    const Statement& statement = puzzle.statements[clue.statement];
    if (statement.observer) continue;
    std::string& label = given[clue.statement];
    if (label.empty()) label = statement.label;
    while (label.empty()) {
      if (std::string next = std::to_string(++number); !taken.contains(next)) label = std::move(next);
    }
    clue.label = label;
  }
}

void add_lines(std::string& text, std::span<const std::string> lines) {
  if (!text.empty() && !lines.empty()) text += '\n';
  for (const std::string& line : lines) text.append(printable(line)).push_back('\n');
}

}  // namespace

std::string statement_prose(const Puzzle& puzzle, const Statement& statement) {
  Writer writer(puzzle);
  return sentence_for(writer, statement);
}

std::string question_prose(const Puzzle& puzzle, const Ask& ask) {
  Writer writer(puzzle);
  return prose::question_of(writer, ask);
}

std::string answer_prose(const Puzzle& puzzle, const Quantity& ask, std::string_view value) {
  const bool is_ours = ask.kind == Quantity::Kind::truth ? value == "true" || value == "false"
                                                         : ask.missing && value == "none";
  return is_ours ? words::phrasebook(puzzle.language).say("answer." + std::string(value)).plain
                 : std::string(value);
}

std::string unknown_label(const Puzzle& puzzle, int unknown) {
  const Unknown& declared = puzzle.unknowns[unknown];
  if (!declared.family && declared.phrases.empty()) return declared.name;
  Writer writer(puzzle, prose::Length::brief);
  const words::Text text = declared.is_flag ? writer.clause(unknown_term(unknown)) : writer.unknown(unknown);
  return writer.book().inflect(text, "capital").plain;
}

PuzzleProse puzzle_prose(const Puzzle& puzzle, bool with_lists) {
  Writer writer(puzzle);
  PuzzleProse prose{.title = puzzle.title, .story = puzzle.story};
  prose.clues.reserve(puzzle.script.size());
  for (const Turn& turn : puzzle.script) {
    std::string text = sentence_for(writer, puzzle.statements[turn.statement]);
    if (turn.repetition > 0)
      text = writer.speech().say("clue.in_round", {{"n", turn.repetition}, {"text", text}}).plain;
    prose.clues.push_back({.statement = turn.statement, .text = std::move(text)});
  }
  number_clues(puzzle, prose.clues);
  prose.questions = prose::questions_of(writer);
  prose.setup = puzzle.setup.empty() ? prose::setup_paragraphs(writer, with_lists) : puzzle.setup;
  return prose;
}

Puzzle with_page_numbers(Puzzle puzzle) {
  std::vector<PuzzleProse::Clue> clues;
  clues.reserve(puzzle.script.size());
  for (const Turn& turn : puzzle.script) clues.push_back({.statement = turn.statement});
  number_clues(puzzle, clues);
  for (PuzzleProse::Clue& clue : clues) puzzle.statements[clue.statement].label = std::move(clue.label);
  return puzzle;
}

std::string puzzle_text(const Puzzle& puzzle) {
  return prose_text(puzzle_prose(puzzle));
}

std::string prose_text(const PuzzleProse& prose) {
  std::vector<std::string> clues;
  clues.reserve(prose.clues.size());
  for (const PuzzleProse::Clue& clue : prose.clues)
    clues.push_back(clue.label.empty() ? clue.text : clue.label + ". " + clue.text);
  std::string text;
  if (!prose.title.empty()) add_lines(text, {&prose.title, 1});
  for (const std::string& paragraph : prose.story) add_lines(text, {&paragraph, 1});
  add_lines(text, prose.setup);
  add_lines(text, clues);
  add_lines(text, prose.questions);
  return text;
}

}  // namespace cluec
