#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/read/clues/reading.h"

namespace cluec::reading {

/// A predicate has a hole for its subject, and a relation another for its object. No name can hold these
/// bytes.
inline constexpr char subject_hole = '\x01';
inline constexpr char object_hole = '\x02';

/// What a run of words means, as text in the puzzle language.
struct Meaning {
  std::vector<std::string> parts;  // Several for a list.
  std::string_view joint;  // Its outermost connective, if any, so that it gets parentheses where needed.
  std::vector<std::string> facts;  // What is said in passing, as by "Ann, who owns the cat, ...".
  std::vector<Guess> guesses;

  friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// A meaning, and the symbol after its words.
struct Match {
  Meaning meaning;
  int end = 0;
};

using Children = std::span<const Meaning* const>;

/// Fills in the right side of a rule, such as `not ($2($1))` or `!distinct`. Gives nothing if the children do
/// not go together.
std::optional<Meaning> meaning_from(std::string_view result, Children children, const Cast& cast);

}  // namespace cluec::reading
