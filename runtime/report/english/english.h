#pragma once

#include <string>
#include <vector>

#include "compiler/puzzle.h"

namespace cluec {

/// The writer's wording, or else a sentence of ours. Covers `sees` too.
std::string statement_english(const Puzzle& puzzle, const Statement& statement);

/// An `ask` as a question.
std::string question_english(const Puzzle& puzzle, const Quantity& ask);

/// A puzzle as a solver reads it.
struct PuzzleProse {
  struct Clue {
    int statement = 0;
    std::string label;  // The writer's number, or else ours. Empty for `sees`.
    std::string text;
  };

  std::string title;
  std::vector<std::string> setup;  // Paragraphs.
  std::vector<Clue> clues;         // One for each turn of the script.
  std::vector<std::string> questions;
};

/// A page that shows the items and candidates on a board has no need to list them.
PuzzleProse puzzle_prose(const Puzzle& puzzle, bool with_lists = true);

/// The puzzle with each statement labelled as its prose numbers it, so that steps can cite those numbers.
Puzzle with_page_numbers(Puzzle puzzle);

/// The prose as plain text.
std::string puzzle_text(const Puzzle& puzzle);

}  // namespace cluec
