#include "runtime/report/book/book.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

bool is_easier(const Playable& a, const Playable& b) {
  const auto rank = [](const Explanation& graded) {
    return std::tuple(!graded.difficulty, graded.difficulty, graded.score);
  };
  return rank(a.explanation) < rank(b.explanation);
}

std::string level_of(const Book& book, const Playable& game) {
  const std::optional<Difficulty>& level = game.explanation.difficulty;
  return level ? book.say(formatted("level.{}", difficulty_name(*level))) : "";
}

void name_chapter(const Book& book, Chapter& chapter) {
  const std::string& own_title = chapter.game.puzzle.title;
  const std::string label = book.has_front_matter ? book.say("book.puzzle", {{"n", chapter.number}}) : "";
  chapter.title = !own_title.empty() ? own_title : !label.empty() ? label : book.say("book.untitled");
  if (!own_title.empty()) chapter.label = label;
  chapter.heading = chapter.label.empty()
                        ? chapter.title
                        : book.say("book.heading", {{"label", label}, {"title", own_title}});
  chapter.level = level_of(book, chapter.game);
}

/// How many puzzles there are, unless the title says that, and how hard they are.
std::string subtitle_of(const Book& book, const std::string& count) {
  const Chapter* easiest = nullptr;
  const Chapter* hardest = nullptr;
  for (const Chapter& chapter : book.chapters) {
    if (chapter.level.empty()) continue;
    if (!easiest || is_easier(chapter.game, easiest->game)) easiest = &chapter;
    if (!hardest || is_easier(hardest->game, chapter.game)) hardest = &chapter;
  }
  std::vector<std::string> parts;
  if (book.has_own_title) parts.push_back(count);
  if (easiest && easiest->level != hardest->level)
    parts.push_back(book.say("book.levels", {{"easiest", easiest->level}, {"hardest", hardest->level}}));
  if (book.answers != BookOptions::Answers::none) parts.push_back(book.say("book.with_solutions"));
  return joined(parts, " · ");
}

}  // namespace

Book make_book(std::vector<Playable> games, const BookOptions& options) {
  if (options.easiest_first) std::ranges::stable_sort(games, is_easier);
  Book book{.has_front_matter = games.size() > 1 || !options.title.empty(),
            .has_own_title = !options.title.empty(),
            .answers = options.answers};
  for (Playable& game : games)
    book.chapters.push_back({std::move(game), static_cast<int>(book.chapters.size()) + 1});
  for (Chapter& chapter : book.chapters) name_chapter(book, chapter);
  const std::string count = book.say("book.count", {{"n", book.chapters.size()}});
  book.title = book.has_own_title ? options.title : book.has_front_matter ? count : book.chapters[0].title;
  book.subtitle = subtitle_of(book, count);
  return book;
}

}  // namespace cluec
