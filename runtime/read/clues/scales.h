#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/read/clues/terminals.h"

// Which category a comparison is in, which way it runs, and by how much.
namespace cluec::reading {

using Words = std::vector<const Token*>;

/// A category that some words may be about.
struct ScaleChoice {
  int column = 0;
  int sign = 1;  // 1 if the words mean a later item of it, and -1 if an earlier one.
  int cost = 0;
  int direction_cost = 0;
  bool has_other_direction = false;
};

/// The categories that have one of the senses, weighed by the words around. Without senses, any order will
/// do.
std::vector<ScaleChoice> scales_for(const Scene& scene, const Keyword* keyword, const Words& words);

/// What taking one of the choices commits the whole puzzle to.
std::vector<Guess> guesses_for(const ScaleChoice& choice, std::span<const ScaleChoice> all,
                               const Keyword* keyword, const Words& words);

/// A difference, such as "$5", "two places" or "1 hour and 30 minutes".
struct Amount {
  Rational number;
  const Unit* unit = nullptr;
  bool counts_places = false;
  Words words;
};

/// The amount whose number is the symbol `at`, and whose words end before `end`.
Amount amount_at(const Sentence& sentence, int at, int end);

/// An amount in a category's own terms.
struct Difference {
  Rational size;
  bool in_places = false;
  int cost = 0;
};

/// Nothing if no two items of the category could differ by that much.
std::optional<Difference> difference_in(const Column& column, const Amount& amount, bool must_occur = true);

}  // namespace cluec::reading
