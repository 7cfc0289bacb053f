#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/support/random.h"

namespace cluec {

/// The answers to a puzzle's questions as one text: "Elena", "Edith, black, lemon", or for members of a
/// family "Ann: knight, Bob: knave".
std::string answer_text(const Puzzle& puzzle, const std::vector<std::string>& answers);

/// The same, for questions that one solution answers by itself.
std::string answer_in(const Puzzle& puzzle, const Solution& solution);

inline constexpr int most_choices = 26;

/// Different answers to the question of a puzzle, in random order.
struct Choices {
  std::vector<std::string> answers;
  int right = 0;

  static char letter(int index) { return static_cast<char>('A' + index); }
};

/// For a generated grid, whodunit, mystery or liars' puzzle. Nothing, if its question has too few answers.
std::optional<Choices> draw_choices(const Puzzle& puzzle, const Solution& solution, int count,
                                    Random& random);

}  // namespace cluec
