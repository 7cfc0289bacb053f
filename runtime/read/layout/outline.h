#pragma once

#include <string>
#include <vector>

#include "grammar/text/source.h"

namespace cluec::reading {

/// A clue, an option or a sentence, on one line and without its markup.
struct Passage {
  enum class Kind { prose, bullet, numbered, option };

  Kind kind = Kind::prose;
  std::string label;  // The number or letter in front, without its punctuation.
  std::string text;
  Span span;  // The lines that it stands on.
  int paragraph = 0;
  bool under_clues_heading = false;
  bool holds_list = false;
};

/// The items of one category, spelled as in the text.
struct List {
  std::string heading;  // The words that say what it lists; may be empty.
  std::vector<std::string> items;
  Span span;
  std::string sentence;       // If it was found inside a sentence, all of that.
  bool is_announced = false;  // That sentence says only what its items are.
};

/// The parts of a pasted puzzle, as far as its layout shows them.
struct Outline {
  std::string title;
  std::vector<List> lists;
  std::vector<Passage> passages;
  int rows = 0;                    // How long most of the lists are.
  bool has_implied_lists = false;  // The text has none of its own, so they are gathered from its clues.
};

Outline outline_of(const Source& source);

}  // namespace cluec::reading
