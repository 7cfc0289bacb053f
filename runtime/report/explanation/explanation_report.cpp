#include "runtime/report/explanation/explanation_report.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/english/words.h"
#include "runtime/report/explanation/outline.h"
#include "runtime/report/explanation/step_writer.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

constexpr int line_width = 100;

/// The text in whole lines, the first after `lead` and the others indented as far.
std::string wrapped(const std::string& lead, const std::string& text) {
  const std::string words = printable(text);
  std::string lines = lead;
  std::size_t width = lead.size();
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find(' ', start), words.size());
    const std::string_view word(&words[start], end - start);
    const std::size_t word_width = display_width(word);
    const bool fits = width + 1 + word_width <= line_width;
    if (start > 0) lines += fits ? " " : "\n" + std::string(lead.size(), ' ');
    width = (start > 0 && fits ? width + 1 : lead.size()) + word_width;
    lines += word;
  }
  return lines + "\n";
}

std::string numbered(const std::vector<Paragraph>& paragraphs) {
  const std::size_t digits = std::to_string(paragraphs.size()).size();
  std::string text;
  for (std::size_t index = 0; index < paragraphs.size(); ++index) {
    std::string lead = formatted("{:>{}}. ", index + 1, digits);
    for (const Passage& passage : paragraphs[index]) {
      text += wrapped(passage.depth > 0 ? lead + "  - " : lead, passage.text);
      lead.assign(lead.size(), ' ');
    }
    text += "\n";
  }
  return text;
}

std::string mistake_text(const Puzzle& puzzle, const Mistake& mistake) {
  const bool is_one = mistake.assumptions.size() == 1;
  std::string verdict = english::sentence(statement_names(puzzle, mistake.assumptions) +
                                          (is_one                            ? " is wrong"
                                           : mistake.assumptions.size() == 2 ? " cannot both be right"
                                                                             : " cannot all be right"));
  verdict += is_one ? " It breaks " : " Together they break ";
  if (mistake.clues.empty()) return wrapped("", verdict + "the declarations.");
  std::string text =
      wrapped("", verdict + (mistake.clues.size() == 1 ? "this clue:" : "these clues, taken together:"));
  for (const int clue : mistake.clues) text += wrapped("  ", quote_statement(puzzle.statements[clue]));
  return text;
}

std::string mistakes_text(const Puzzle& puzzle, const Explanation& explanation) {
  std::vector<std::string> texts;
  texts.reserve(explanation.mistakes.size());
  for (const Mistake& mistake : explanation.mistakes) texts.push_back(mistake_text(puzzle, mistake));
  return joined(texts, "\n");
}

std::string open_text(const Puzzle& puzzle, const Explanation& explanation) {
  std::string text = explanation.is_conclusive()
                         ? "That settles what is asked, though the puzzle has more than one solution."
                         : "Logic goes no further: the puzzle has more than one solution.";
  text += explanation.open.empty() ? "\n" : " This stays open:\n";
  for (const std::string& choice : StepWriter(puzzle).open_choices(explanation.open))
    text += wrapped("  ", choice);
  return text;
}

std::string conclusion(const Puzzle& puzzle, const Explanation& explanation) {
  if (explanation.status == Status::multiple) return open_text(puzzle, explanation);
  if (!explanation.mistakes.empty()) return mistakes_text(puzzle, explanation);
  if (explanation.status == Status::none) return "That is a contradiction, so the puzzle has no solution.\n";
  if (puzzle.is_dialogue()) return "That solves the puzzle.\n";
  return formatted("That {}. Difficulty: {}.\n",
                   puzzle.asks.empty()       ? "solves the puzzle"
                   : puzzle.asks.size() == 1 ? "answers the question"
                                             : "answers the questions",
                   difficulty_name(*explanation.difficulty));
}

}  // namespace

std::string step_english(const Puzzle& puzzle, const Step& step) {
  return StepWriter(puzzle).text(step);
}

std::vector<std::string> walkthrough(const Puzzle& puzzle, const Explanation& explanation) {
  std::vector<std::string> texts;
  for (const Paragraph& paragraph : outline(puzzle, explanation.steps)) {
    std::string& text = texts.emplace_back();
    for (const Passage& passage : paragraph) text += (text.empty() ? "" : " ") + passage.text;
  }
  return texts;
}

std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation) {
  return numbered(outline(puzzle, explanation.steps)) + conclusion(puzzle, explanation);
}

std::string hint_text(const Puzzle& puzzle, const Explanation& hint) {
  if (!hint.mistakes.empty()) return mistakes_text(puzzle, hint);
  if (hint.steps.empty()) {
    return hint.status == Status::multiple ? open_text(puzzle, hint) : "There is nothing left to find.\n";
  }
  std::string text;
  for (const Paragraph& paragraph : outline(puzzle, hint.steps)) {
    for (const Passage& passage : paragraph) text += wrapped(passage.depth > 0 ? "  - " : "", passage.text);
  }
  if (hint.status == Status::unique) return text;
  return text + (hint.status == Status::none ? "\nThe puzzle has no solution.\n"
                                             : "\nThe puzzle has more than one solution.\n");
}

}  // namespace cluec
