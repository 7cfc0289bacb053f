#include "runtime/read/plan/plan.h"

#include <algorithm>

namespace cluec::reading {

std::string Question::source() const {
  if (mode == Mode::value) return subject;
  return (mode == Mode::must ? "must(" : "could(") + subject + ")" +
         (condition.empty() ? "" : " if " + condition);
}

bool Plan::has_options() const {
  return std::ranges::any_of(questions,
                             [](const Question& question) { return question.mode != Question::Mode::value; });
}

bool Plan::is_complete() const {
  const auto is_unread_option = [](const Question& question) {
    return question.mode != Question::Mode::value && question.subject.empty();
  };
  return faults.empty() && std::ranges::all_of(clues, &Clue::is_read) &&
         std::ranges::none_of(questions, is_unread_option);
}

void Plan::add_to_story(const Passage& passage) {
  if (passage.paragraph == story_paragraph_) {
    story.back() += ' ' + passage.text;
  } else {
    story.push_back(passage.text);
  }
  story_paragraph_ = passage.paragraph;
}

Clue clue_from(const Passage& passage, const Sentence& sentence, Form form, const Cast& cast) {
  Clue clue{passage, readings_of(sentence, form, cast)};
  if (!clue.is_read()) clue.obstacle = obstacle_in(sentence, passage.text);
  return clue;
}

}  // namespace cluec::reading
