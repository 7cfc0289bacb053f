#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <valarray>
#include <vector>

#include "compiler/term.h"

namespace cluec {

/// The values of the family of roles, in the order declared.
enum Role : int { knight, knave, spy };

/// Some islanders, as the terms name them.
struct Islanders {
  std::vector<std::string> names;
  std::array<std::string, 3> roles;  // By Role.
  int spies = 0;
  int absent = 0;  // How many more live on the island. Any of the spies may be among those.

  int count() const { return static_cast<int>(names.size()); }
};

/// A set of worlds, one bit each.
using WorldSet = std::valarray<std::uint64_t>;

int count_worlds(const WorldSet& worlds);

/// Every way to give a few islanders their roles. A remark is judged in all of these worlds at once, which is
/// hundreds of times quicker than asking a solver.
class Worlds {
 public:
  static constexpr int most_people = 10;

  /// The people must outlive it.
  explicit Worlds(const Islanders& people);

  const WorldSet& all() const { return all_; }
  /// The one world in which the people have these roles.
  WorldSet only(std::span<const Role> roles) const;

  WorldSet where_true(const Term& remark) const;
  /// Where the person could say it: a knight if it is true, a knave if it is false, and a spy anyway.
  WorldSet where_said(int person, const Term& remark) const;

 private:
  WorldSet where_same(const Term& role_of_person, const Term& other) const;
  WorldSet where_counted(const Term& comparison) const;
  int person_of(const Term& name) const;
  int role_of(const Term& name) const;

  const Islanders& people_;
  WorldSet all_;
  std::vector<std::array<WorldSet, 3>> has_role_;  // By person and Role.
};

}  // namespace cluec
