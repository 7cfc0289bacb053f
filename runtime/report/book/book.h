#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runtime/play/playable.h"
#include "runtime/words/phrasebook.h"

namespace cluec {

struct BookOptions {
  enum class Answers : std::uint8_t { none, tables, walkthroughs };

  Answers answers = Answers::none;
  std::string title;           // If empty, cluec names the book.
  bool easiest_first = false;  // By level, then by score. Puzzles with no level come last.
};

/// A puzzle at its place in a book.
struct Chapter {
  Playable game;
  int number = 0;
  std::string title;    // Its own, or else one such as "Puzzle 3".
  std::string label;    // "Puzzle 3", if it has a title of its own and is one of several.
  std::string heading;  // Both in one line.
  std::string level;    // Empty if it has none.
};

/// What every format prints. One puzzle without a book's title is a single page, with no front matter.
struct Book {
  std::string title;
  std::string subtitle;
  bool has_front_matter = false;
  bool has_own_title = false;
  BookOptions::Answers answers = BookOptions::Answers::none;
  std::vector<Chapter> chapters;

  /// The first puzzle's language is that of everything round the puzzles.
  const words::Phrasebook& phrasebook() const { return words::phrasebook(chapters[0].game.puzzle.language); }
  std::string say(std::string_view key, words::Slots slots = {}) const {
    return phrasebook().say(key, slots).plain;
  }
};

/// There must be at least one game.
Book make_book(std::vector<Playable> games, const BookOptions& options);

}  // namespace cluec
