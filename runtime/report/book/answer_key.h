#pragma once

#include <string>
#include <vector>

#include "runtime/report/book/book.h"
#include "runtime/report/explanation/outline.h"

namespace cluec {

/// An `ask` and its answer, in a player's words.
struct AnsweredQuestion {
  std::string question;
  std::string answer;
};

/// One for each ask.
std::vector<AnsweredQuestion> answered_questions(const Playable& game);

/// An answer as a player picks it from a list. `value` is as Quantity::describe gives it.
std::string answer_choice(const Puzzle& puzzle, const Quantity& ask, std::string_view value);

/// An unknown in a player's words, such as "Ann's shelf". In a very large puzzle it is just its name.
std::string heading_of_unknown(const Puzzle& puzzle, int unknown);

/// The name of an unknown's value. A flag's is in the puzzle's language.
std::string value_label(const Puzzle& puzzle, int unknown, int value);

/// What the back of a book says of one puzzle, or of one of its questions.
struct AnswerKey {
  using Table = std::vector<std::vector<std::string>>;  // Its headings, then its rows.

  std::string heading;                    // Only a question has one.
  std::vector<Table> tables;              // The one solution, or the example that answers a question.
  std::vector<AnsweredQuestion> results;  // What no table shows, then the answers.
  std::vector<Passage> steps;             // The walk-through or the proof, if the book has those.
  std::vector<AnswerKey> reasons;         // Where solutions differ, the proof or example for each question.
};

AnswerKey answer_key(const Book& book, const Chapter& chapter);

}  // namespace cluec
