#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grammar/text/diagnostic.h"
#include "runtime/read/clues/reading.h"
#include "runtime/read/layout/outline.h"
#include "runtime/support/context.h"

namespace cluec::reading {

struct Clue {
  Passage passage;
  /// The likeliest first. An empty statement says that the passage is only a part of the story.
  std::vector<Reading> readings;
  std::string obstacle;  // Why it has no readings.
  int chosen = 0;
  std::string reason;  // Why that one was chosen, if it is not simply the likeliest.
  bool is_corrected = false;

  bool is_read() const { return !readings.empty(); }
  const std::string& statement() const { return readings[chosen].statement; }
};

/// A question, or one of the lettered options.
struct Question {
  enum class Mode { value, must, could };

  Passage passage;
  Mode mode = Mode::value;
  std::string subject;  // The value or statement that is asked about; empty if it is unread.
  std::string obstacle;
  std::string condition;  // What the question supposes, if anything.

  /// What follows `ask`.
  std::string source() const;
};

/// All that goes into the puzzle file, with the readings of each clue still open.
struct Plan {
  std::string title;
  std::vector<std::string> story;
  std::string declarations;  // Whole lines; empty if no list was found.
  std::vector<Clue> clues;
  std::vector<Question> questions;
  std::vector<Passage> left_out;                  // What follows the clues and is about nothing in the lists.
  Diagnostics faults;                             // What is wrong with the lists.
  std::function<Clue(const Passage&)> read_clue;  // Reads a further clue; there if the declarations are.

  bool has_options() const;
  /// Whether the lists are whole, and every clue and option is read.
  bool is_complete() const;
  void add_to_story(const Passage& passage);

 private:
  int story_paragraph_ = -1;
};

/// For a puzzle of lists and clues.
Plan plan_grid(const Outline& outline, const SourcePtr& source, const Context& context);

/// For knights and knaves; nothing if the text is not about them.
std::optional<Plan> plan_island(const Outline& outline);

/// Reads the passage, and notes what stands in the way if it cannot.
Clue clue_from(const Passage& passage, const Sentence& sentence, Form form, const Cast& cast);

}  // namespace cluec::reading
