#include "runtime/read/draft.h"

#include <algorithm>

#include "grammar/literal.h"
#include "grammar/text/formatted.h"

namespace cluec::reading {
namespace {

std::string labelled(const Passage& passage, std::string_view text) {
  if (passage.label.empty()) return std::string(text);
  return passage.kind == Passage::Kind::option ? formatted("({}) {}", passage.label, text)
                                               : formatted("{}. {}", passage.label, text);
}

std::string unread_lines(const Passage& passage, const std::string& obstacle) {
  return formatted("# Unread, since {}:\n# {}\n", obstacle, labelled(passage, passage.text));
}

std::string clue_lines(const Clue& clue) {
  if (!clue.is_read()) return unread_lines(clue.passage, clue.obstacle);
  if (clue.statement().empty()) return "";
  const std::string note =
      clue.reason.empty() ? "" : formatted("# The next clue is {}.\n", choice_note(clue));
  return formatted("{}{} as {}\n", note, labelled(clue.passage, clue.statement()), quote(clue.passage.text));
}

std::string question_lines(const Question& question) {
  if (question.subject.empty()) return unread_lines(question.passage, question.obstacle);
  const bool is_option = question.mode != Question::Mode::value;
  return formatted(
      "ask {} as {}\n", question.source(),
      quote(is_option ? labelled(question.passage, question.passage.text) : question.passage.text));
}

}  // namespace

std::vector<std::string> passed_over(const Clue& clue) {
  std::vector<std::string> others;
  for (const Reading& reading : clue.readings) {
    const bool is_new =
        reading.statement != clue.statement() && std::ranges::count(others, reading.statement) == 0;
    if (is_new && !reading.statement.empty()) others.push_back(reading.statement);
  }
  return others;
}

std::string choice_note(const Clue& clue) {
  const std::vector<std::string> others = passed_over(clue);
  const std::string rival =
      clue.readings[0].statement.empty() ? "as a part of the story" : "as `" + others.at(0) + "`";
  return formatted("read as `{}`, and not {}, since {}", clue.statement(), rival, clue.reason);
}

std::string draft_text(const Plan& plan) {
  std::vector<std::string> sections(5);
  if (!plan.title.empty()) sections[0] = formatted("puzzle {}\n", quote(plan.title));
  for (const std::string& paragraph : plan.story) sections[0] += formatted("story {}\n", quote(paragraph));
  for (const Diagnostic& fault : plan.faults) sections[1] += formatted("# To mend: {}.\n", fault.message);
  sections[1] += plan.declarations;
  for (const Clue& clue : plan.clues) sections[2] += clue_lines(clue);
  for (const Question& question : plan.questions) sections[3] += question_lines(question);
  for (const Passage& passage : plan.left_out)
    sections[4] += formatted("# Taken for no clue: {}\n", passage.text);
  std::erase(sections, "");
  return joined(sections, "\n");
}

}  // namespace cluec::reading
