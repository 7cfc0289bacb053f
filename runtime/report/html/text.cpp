#include "runtime/report/html/text.h"

#include "grammar/text/formatted.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

void append_sections(std::string& text, std::string_view word, std::span<const std::string> sections) {
  for (std::size_t index = 0; index < sections.size(); ++index) {
    const std::string number = sections.size() == 1 ? "" : formatted(" {}", index + 1);
    text += formatted("{}== {}{} ==\n\n{}", text.empty() ? "" : "\n", word, number, sections[index]);
  }
}

}  // namespace

std::string solution_page_text(const Puzzle& puzzle, const SolveResult& solved,
                               const Explanation& explanation) {
  std::string text;
  if (solved.status == Status::unique) text = solution_text(puzzle, solved.solutions[0]) + "\n";
  if (!solved.answers.empty()) text += answers_text(solved.answers) + "\n";
  return text + explanation_text(puzzle, explanation);
}

std::string page_text(std::span<const std::string> puzzles, std::span<const std::string> solutions) {
  std::string text;
  if (puzzles.size() == 1) {
    text = puzzles[0];
  } else {
    append_sections(text, "Puzzle", puzzles);
  }
  append_sections(text, "Solution", solutions);
  return text;
}

}  // namespace cluec
