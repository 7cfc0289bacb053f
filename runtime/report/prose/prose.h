#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/words/phrasebook.h"

// A puzzle in words, in its own language.
namespace cluec {

/// The writer's wording, or else a sentence of ours. Covers `sees` too.
std::string statement_prose(const Puzzle& puzzle, const Statement& statement);

/// The writer's wording, or else a question of ours.
std::string question_prose(const Puzzle& puzzle, const Ask& ask);

/// An answer as Quantity::describe gives it, with words such as "yes" for "true", "false" and "none".
std::string answer_prose(const Puzzle& puzzle, const Quantity& ask, std::string_view value);

/// A heading for an unknown or a family's member: "Ann's shelf", "Ben speaks German".
std::string unknown_label(const Puzzle& puzzle, int unknown);

/// A puzzle as a solver reads it.
struct PuzzleProse {
  struct Clue {
    int statement = 0;
    std::string label;  // The writer's number, or else ours. Empty for `sees`.
    std::string text;
  };

  std::string title;
  std::vector<std::string> story;      // Paragraphs.
  std::vector<std::string> setup;      // Paragraphs.
  std::vector<Clue> clues;             // One for each turn of the script.
  std::vector<std::string> questions;  // One may cover several asks.
};

/// A page that shows the items and candidates on a board has no need to list them.
PuzzleProse puzzle_prose(const Puzzle& puzzle, bool with_lists = true);

/// The puzzle with each statement labelled as its prose numbers it, so that steps can cite those numbers.
Puzzle with_page_numbers(Puzzle puzzle);

/// The prose as plain text.
std::string prose_text(const PuzzleProse& prose);
std::string puzzle_text(const Puzzle& puzzle);

}  // namespace cluec
