#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cluec/result.h"

namespace cluec::api {

struct ReadClue {
  std::string label;  // Its number in the text; may be empty.
  std::string text;
  std::optional<std::string> statement;   // Nothing if the clue is unread.
  std::vector<std::string> alternatives;  // The readings that were passed over.
  std::string note;                       // Why it is unread, or why the solver had to pick its reading.
};

struct Draft {
  std::string lp;  // The puzzle file, with each unread clue as a comment.
  /// "unique" or "settled"; or else "incomplete", "multiple", "none", "no_option" or "undecided".
  std::string status;
  bool is_finished = false;  // Every clue is read, and there is one answer.
  std::vector<ReadClue> clues;
};

/// Turns a puzzle in English into a puzzle file, as `cluec read` does. A draft that is not finished is no
/// failure: its warnings say what stood in the way. Messages call the text `name`.
Result<Draft> read(const std::string& english, const std::string& name = "puzzle.txt",
                   const Limits& limits = {});

}  // namespace cluec::api
