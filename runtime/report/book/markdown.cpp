#include "runtime/report/book/markdown.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "runtime/report/book/answer_key.h"
#include "runtime/report/prose/prose.h"

namespace cluec {
namespace {

/// Blocks have a blank line between them.
using Blocks = std::vector<std::string>;

/// Text that Markdown shows as typed, inside a line.
std::string escape_markdown(std::string_view text) {
  constexpr std::string_view special = "\\`*_[]<>#|~&";
  std::string escaped;
  for (const char byte : printable(words::trimmed(text))) {
    if (special.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

/// The same at the start of a block, where "- " or "1. " would begin a list.
std::string block_text(std::string_view text) {
  std::string escaped = escape_markdown(text);
  const std::size_t mark = escaped.find_first_not_of("0123456789");
  if (mark == std::string::npos) return escaped;
  const std::string_view list_marks = mark == 0 ? "-+" : ".)";
  if (list_marks.find(escaped[mark]) != std::string_view::npos) escaped.insert(mark, "\\");
  return escaped;
}

std::string markdown_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::string> lines;
  for (const std::vector<std::string>& row : rows) {
    std::string& line = lines.emplace_back("|");
    for (const std::string& cell : row) line += " " + escape_markdown(cell) + " |";
  }
  lines.insert(lines.begin() + 1, "|" + joined(std::vector<std::string>(rows[0].size(), "---|"), ""));
  return joined(lines, "\n");
}

void add_front_matter(const Book& book, Blocks& blocks) {
  blocks.push_back("# " + escape_markdown(book.title));
  if (!book.subtitle.empty()) blocks.push_back(block_text(book.subtitle));
  blocks.push_back("## " + book.say("book.contents"));
  std::vector<std::vector<std::string>> rows{
      {book.say("book.number"), book.say("book.title"), book.say("book.level")}};
  for (const Chapter& chapter : book.chapters)
    rows.push_back({std::to_string(chapter.number), chapter.title, chapter.level});
  blocks.push_back(markdown_table(rows));
}

/// Markdown renumbers a list, so a clue whose number does not follow the last one starts a new list. Changing
/// between "1." and "1)" does that.
void add_clues(const PuzzleProse& prose, Blocks& blocks) {
  std::string next_label;
  char mark = '.';
  for (const PuzzleProse::Clue& clue : prose.clues) {
    const bool is_list_number = !clue.label.empty() && clue.label.size() < 9 &&
                                clue.label.find_first_not_of("0123456789") == std::string::npos;
    if (!is_list_number) {
      blocks.push_back(block_text(clue.label.empty() ? clue.text : clue.label + ". " + clue.text));
      next_label.clear();
      continue;
    }
    if (clue.label == next_label) {
      blocks.back() += '\n';
    } else {
      mark = next_label.empty() || mark == ')' ? '.' : ')';
      blocks.emplace_back();
    }
    blocks.back() += formatted("{}{} {}", clue.label, mark, block_text(clue.text));
    next_label = std::to_string(std::stoi(clue.label) + 1);
  }
}

void add_puzzle(const Book& book, const Chapter& chapter, Blocks& blocks) {
  const PuzzleProse prose = puzzle_prose(chapter.game.puzzle);
  blocks.push_back((book.has_front_matter ? "## " : "# ") + escape_markdown(chapter.heading));
  if (!chapter.level.empty()) blocks.push_back(formatted("*{}*", words::capitalised(chapter.level)));
  for (const std::string& paragraph : prose.story) blocks.push_back(block_text(paragraph));
  for (const std::string& paragraph : prose.setup) blocks.push_back(block_text(paragraph));
  add_clues(prose, blocks);
  for (const std::string& question : prose.questions)
    blocks.push_back(formatted("**{}**", escape_markdown(question)));
}

/// A step to a line. Those under a supposition are a list inside its line.
std::string markdown_steps(const std::vector<Passage>& steps) {
  std::vector<std::string> lines;
  std::string number;
  int count = 0;
  for (const Passage& step : steps) {
    if (step.depth == 0) number = formatted("{}. ", ++count);
    const std::string lead =
        step.depth == 0
            ? number
            : std::string(number.size() + 2 * static_cast<std::size_t>(step.depth - 1), ' ') + "- ";
    lines.push_back(lead + block_text(step.text));
  }
  return joined(lines, "\n");
}

void add_key(const AnswerKey& key, Blocks& blocks) {
  if (!key.heading.empty()) blocks.push_back(formatted("**{}**", escape_markdown(key.heading)));
  for (const AnswerKey::Table& table : key.tables) blocks.push_back(markdown_table(table));
  for (const auto& [question, answer] : key.results)
    blocks.push_back(formatted("{} **{}**", block_text(question), escape_markdown(answer)));
  if (!key.steps.empty()) blocks.push_back(markdown_steps(key.steps));
  for (const AnswerKey& reason : key.reasons) add_key(reason, blocks);
}

void add_solution(const Book& book, const Chapter& chapter, Blocks& blocks) {
  if (book.has_front_matter) blocks.push_back("### " + escape_markdown(chapter.heading));
  add_key(answer_key(book, chapter), blocks);
}

}  // namespace

std::string book_markdown(const Book& book) {
  Blocks blocks;
  if (book.has_front_matter) add_front_matter(book, blocks);
  for (const Chapter& chapter : book.chapters) add_puzzle(book, chapter, blocks);
  if (book.answers != BookOptions::Answers::none) {
    blocks.push_back("## " + book.say("book.solutions", {{"n", book.chapters.size()}}));
    for (const Chapter& chapter : book.chapters) add_solution(book, chapter, blocks);
  }
  return joined(blocks, "\n\n") + "\n";
}

}  // namespace cluec
