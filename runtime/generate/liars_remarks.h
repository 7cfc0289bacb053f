#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "compiler/term.h"
#include "runtime/support/random.h"

// What islanders say, on bare numbers. The search for a plot tries many remarks, and only those that it keeps
// become terms.
namespace cluec {

/// The values of the family of roles, in the order declared.
enum Role : std::uint8_t { knight, knave, spy };

/// The islanders numbered from `first` up to `end`, as the subjects of a remark.
struct Islanders {
  int first = 0;
  int end = 0;
  int spies = 0;   // On the whole island.
  int absent = 0;  // How many more live there. Any of the spies may be among those.

  int count() const { return end - first; }
};

/// That a person has a role, or has not.
struct RoleFact {
  int person = 0;
  Role role = knight;
  bool holds = true;
};

/// Something for an islander to say, which may be true or false.
struct Remark {
  enum class Form : std::uint8_t {
    silence,
    fact,
    both,
    either,
    condition,
    likeness,       // The two people have the same role, unless the first fact does not hold.
    count_of_some,  // Of the facts.
    count_of_all,   // Of all islanders with the first fact's role.
    hearsay,        // The first fact's person could say the second fact.
  };

  Form form = Form::silence;
  std::array<RoleFact, 3> facts{};
  int fact_count = 0;
  Comparison comparison = Comparison::equal;  // Of a count with `number`.
  int number = 0;
};

/// A remark about some of the people, who need not include the speaker.
Remark draw_remark(const Islanders& people, int speaker, Random& random);

/// A world gives each islander a role. This is a set of up to 64 of them, so that a remark is judged in all
/// those at once.
using WorldSet = std::uint64_t;
/// For each Role, the worlds in which one person has it.
using RoleWorlds = std::array<WorldSet, 3>;

/// `roles` has an entry for each islander.
WorldSet where_true(const Remark& remark, std::span<const RoleWorlds> roles);

/// Where someone could say a thing: a knight if it is true, a knave if it is false, and a spy anyway.
constexpr WorldSet where_said(const RoleWorlds& speaker, WorldSet is_true) {
  return (speaker[knight] & is_true) | (speaker[knave] & ~is_true) | speaker[spy];
}

}  // namespace cluec
