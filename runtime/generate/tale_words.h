#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/random.h"
#include "runtime/words/phrasebook.h"

// The words round whodunits, mysteries and liars' puzzles, from the file tales.txt of each language.
namespace cluec {

struct Theft {
  std::string title;
  std::string story;
  std::string question;
};

/// `story_key` names the message that tells of it.
Theft draw_theft(const words::Phrasebook& book, std::string_view story_key, int suspects, Random& random);

/// Different names for people, in the order of the language's list. None is an item or a category of
/// `puzzle`.
std::vector<std::string> draw_names(const words::Phrasebook& book, int count, const Puzzle& puzzle,
                                    Random& random);

/// The `phrase` line of a declaration whose name is this message: each of its forms is a phrase.
std::vector<Phrase> phrases_of(const words::Text& name);

}  // namespace cluec
