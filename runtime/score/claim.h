#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "runtime/score/sentences.h"

namespace cluec::scoring {

/// How surely something is about the question.
enum class Bearing {
  none,    // It ties a possible answer to a rival of what is asked about: "Bob has the dog".
  aside,   // Or to something else: "Bob drinks tea".
  plain,   // Or to nothing: "Bob is the one who remains".
  direct,  // It is bare or marked, or mentions what the question does.
};

/// What one sentence says of the answer.
struct Claim {
  std::vector<std::pair<int, NameId>> asserted;  // Parts, with their values.
  std::vector<NameId> denied;
  std::optional<NameId> for_the_rest;  // The value of every part that is not named.
  bool is_hedged = false;              // It offers its values without standing by them.
  Bearing bearing = Bearing::aside;

  bool is_aside() const { return bearing == Bearing::aside; }
  bool asserts() const { return !asserted.empty() || for_the_rest; }
};

Claim claim_of(const Task& task, const Sentence& sentence);

/// Adds what is asserted to a reading. Returns false if a part would then have two values.
bool merge_claim(const Claim& claim, Reading& reading);

}  // namespace cluec::scoring
