#include "runtime/report/html/solutions.h"

#include <span>

#include "grammar/text/formatted.h"
#include "runtime/report/book/answer_key.h"
#include "runtime/report/html/markup.h"

namespace cluec {
namespace {

/// Takes the steps of one depth from the front, each with those that hold under it as a list inside it.
std::string take_steps(std::span<const Passage>& steps, int depth) {
  std::string html;
  while (!steps.empty() && steps[0].depth >= depth) {
    html += "<li>" + escape_html(steps[0].text);
    steps = steps.subspan(1);
    const std::string supposed = take_steps(steps, depth + 1);
    html += supposed.empty() ? "</li>\n" : formatted("<ul>\n{}</ul></li>\n", supposed);
  }
  return html;
}

std::string findings_html(const AnswerKey& key) {
  std::string html;
  for (const AnswerKey::Table& table : key.tables)
    html += formatted("<div class=\"scroller\">{}</div>\n", html_table("", table));
  for (const auto& [question, answer] : key.results)
    html += formatted("<p class=\"result\">{} <b>{}</b></p>\n", escape_html(question), escape_html(answer));
  return html;
}

std::string steps_html(std::span<const Passage> steps) {
  return steps.empty() ? "" : formatted("<ol>\n{}</ol>\n", take_steps(steps, 0));
}

std::string solution_html(const Book& book, const Chapter& chapter) {
  const AnswerKey key = answer_key(book, chapter);
  std::string reasoning = steps_html(key.steps);
  for (const AnswerKey& reason : key.reasons) {
    reasoning += formatted("<div class=\"reason\"><h3>{}</h3>\n{}{}</div>\n", escape_html(reason.heading),
                           findings_html(reason), steps_html(reason.steps));
  }
  return formatted(
      "<div class=\"solution\">\n<div class=\"key\"><details><summary>{}</summary></details>\n"
      "<div class=\"folded\">{}</div></div>\n<div class=\"folded\">{}</div>\n</div>\n",
      escape_html(chapter.heading), findings_html(key), reasoning);
}

}  // namespace

std::string solutions_html(const Book& book) {
  std::string html =
      formatted("<section class=\"solutions{}\" id=\"solutions\">\n<h2 class=\"title\">{}</h2>\n",
                book.answers == BookOptions::Answers::tables ? " tables-only" : "",
                book.say("book.solutions", {{"n", book.chapters.size()}}));
  for (const Chapter& chapter : book.chapters) html += solution_html(book, chapter);
  return html + "</section>\n";
}

}  // namespace cluec
