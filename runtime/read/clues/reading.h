#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/read/cast/symbols.h"

namespace cluec::reading {

/// One answer to something that the words leave open. All clues of a puzzle must give a topic the same
/// answer, since a writer who means "directly" by "left of" means it every time.
struct Guess {
  std::string topic;
  int answer = 0;
  int cost = 0;  // How unlikely it is.

  friend bool operator==(const Guess&, const Guess&) = default;
};

/// The topic of a plain "left of" or "above". Its answer is 1 for "directly".
inline constexpr std::string_view closeness_topic = "closeness";

/// One thing that a sentence may mean.
struct Reading {
  std::string statement;  // In the puzzle language.
  std::vector<Guess> guesses;

  int cost() const;
};

/// What a sentence is read as.
enum class Form {
  clue,
  question,  // Its reading is the one item that it asks about.
  claim,     // What a knight or a knave says. The first column has the people, and the second their roles.
};

/// Every reading that accounts for all the sentence's keywords and mentions, the likeliest first.
std::vector<Reading> readings_of(const Sentence& sentence, Form form, const Cast& cast);

/// Why a sentence has no reading, in a few words.
std::string obstacle_in(const Sentence& sentence, std::string_view text);

/// Longer sentences are left unread.
inline constexpr int max_sentence_words = 200;

}  // namespace cluec::reading
