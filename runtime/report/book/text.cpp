#include "runtime/report/book/text.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/explanation/explanation_report.h"
#include "runtime/report/prose/prose.h"
#include "runtime/report/solution_report.h"

namespace cluec {
namespace {

std::string solution_section(const Book& book, const Playable& game) {
  std::vector<std::string> parts;
  if (game.solved.status == Status::unique)
    parts.push_back(solution_text(game.puzzle, game.solved.solutions[0]));
  if (!game.solved.answers.empty()) parts.push_back(answers_text(game.solved.answers));
  if (book.answers == BookOptions::Answers::walkthroughs)
    parts.push_back(explanation_text(game.puzzle, game.explanation));
  return joined(parts, "\n");
}

}  // namespace

std::string book_text(const Book& book) {
  std::vector<std::string> parts;
  if (book.has_own_title) parts.push_back(printable(book.title) + "\n");
  const bool is_numbered = book.has_front_matter;
  for (const Chapter& chapter : book.chapters) {
    if (is_numbered)
      parts.push_back(formatted("== {} ==\n", book.say("book.puzzle", {{"n", chapter.number}})));
    parts.push_back(puzzle_text(chapter.game.puzzle));
  }
  if (book.answers == BookOptions::Answers::none) return joined(parts, "\n");
  for (const Chapter& chapter : book.chapters) {
    const std::string heading = is_numbered ? book.say("book.solution", {{"n", chapter.number}})
                                            : book.say("book.solutions", {{"n", 1}});
    parts.push_back(formatted("== {} ==\n", heading));
    parts.push_back(solution_section(book, chapter.game));
  }
  return joined(parts, "\n");
}

}  // namespace cluec
