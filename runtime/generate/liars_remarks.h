#pragma once

#include <optional>

#include "compiler/puzzle.h"
#include "runtime/generate/liars_worlds.h"
#include "runtime/support/random.h"

// The terms are for a puzzle whose only set is the islanders, and whose only family is their roles.
namespace cluec {

/// `role of person is role`. The person is a name or a variable.
Term has_role(Term person, const std::string& role, bool holds = true);

/// How many islanders have the role.
Term count_with_role(const std::string& role);

/// Something for an islander to say, which may be true or false.
struct Remark {
  int form = 0;  // Remarks of one form are worded alike.
  Term term;
};

/// A remark about some of the people. The speaker is an index into them, or absent if not one of them.
Remark draw_remark(const Puzzle& island, const Islanders& people, std::optional<int> speaker, Random& random);

}  // namespace cluec
