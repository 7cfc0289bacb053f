#include "runtime/generate/liars_worlds.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "compiler/relation_table.h"

namespace cluec {
namespace {

constexpr int worlds_per_word = 64;

void add_world(WorldSet& worlds, int world) {
  worlds[world / worlds_per_word] |= std::uint64_t{1} << world % worlds_per_word;
}

/// One bit for each person.
struct World {
  unsigned spies;
  unsigned knaves;

  Role role_of(int person) const {
    if ((spies >> person & 1) != 0) return spy;
    return (knaves >> person & 1) != 0 ? knave : knight;
  }
};

std::vector<World> list_worlds(const Islanders& people) {
  std::vector<World> worlds;
  const unsigned everyone = (1U << people.count()) - 1;
  for (unsigned spies = 0; spies <= (people.spies > 0 ? everyone : 0); ++spies) {
    const int elsewhere = people.spies - std::popcount(spies);
    if (elsewhere < 0 || elsewhere > people.absent) continue;
    for (unsigned knaves = 0; knaves <= everyone; ++knaves) {
      if ((knaves & spies) == 0) worlds.push_back({spies, knaves});
    }
  }
  return worlds;
}

}  // namespace

int count_worlds(const WorldSet& worlds) {
  int count = 0;
  for (const std::uint64_t word : worlds) count += word == 0 ? 0 : std::popcount(word);
  return count;
}

Worlds::Worlds(const Islanders& people) : people_(people) {
  const std::vector<World> worlds = list_worlds(people);
  const int size = static_cast<int>(worlds.size());
  all_.resize((size - 1) / worlds_per_word + 1);
  has_role_.assign(people.count(), {all_, all_, all_});
  for (int world = 0; world < size; ++world) {
    add_world(all_, world);
    for (int person = 0; person < people.count(); ++person)
      add_world(has_role_[person][worlds[world].role_of(person)], world);
  }
}

WorldSet Worlds::only(std::span<const Role> roles) const {
  WorldSet world = all_;
  for (int person = 0; person < people_.count(); ++person) world &= has_role_[person][roles[person]];
  return world;
}

WorldSet Worlds::where_said(int person, const Term& remark) const {
  const auto& has = has_role_[person];
  const WorldSet is_true = where_true(remark);
  return (has[knight] & is_true) | (has[knave] & ~is_true) | has[spy];
}

WorldSet Worlds::where_true(const Term& remark) const {
  const std::vector<Term>& parts = remark.operands;
  switch (remark.kind) {
    case Term::Kind::relation: {
      const WorldSet same = where_same(parts[0], parts[1]);
      return remark.relation == Relation::same ? same : WorldSet(~same);
    }
    case Term::Kind::conjunction: return where_true(parts[0]) & where_true(parts[1]);
    case Term::Kind::disjunction: return where_true(parts[0]) | where_true(parts[1]);
    case Term::Kind::implication: return ~where_true(parts[0]) | where_true(parts[1]);
    case Term::Kind::comparison: return where_counted(remark);
    case Term::Kind::claim: return where_said(person_of(parts[0]), parts[1]);
    default: throw std::logic_error("an islander's remark has an unknown form");
  }
}

WorldSet Worlds::where_same(const Term& role_of_person, const Term& other) const {
  const auto& has = has_role_[person_of(role_of_person.operands[0])];
  if (other.kind == Term::Kind::name) return has[role_of(other)];
  const auto& other_has = has_role_[person_of(other.operands[0])];
  return (has[knight] & other_has[knight]) | (has[knave] & other_has[knave]) | (has[spy] & other_has[spy]);
}

WorldSet Worlds::where_counted(const Term& comparison) const {
  const Term& count = comparison.operands[0];
  const int number = static_cast<int>(comparison.operands[1].number.numerator());
  std::vector<WorldSet> at_least(number + 2, WorldSet(all_.size()));
  at_least[0] = all_;
  const auto count_in = [&](const WorldSet& holds) {
    for (int total = number + 1; total > 0; --total) at_least[total] |= at_least[total - 1] & holds;
  };
  if (count.kind == Term::Kind::count_of) {
    for (const auto& has : has_role_) count_in(has[role_of(count.body().operands[1])]);
  } else {
    for (const Term& part : count.operands) count_in(where_true(part));
  }
  if (comparison.comparison == Comparison::at_least) return at_least[number];
  if (comparison.comparison == Comparison::at_most) return ~at_least[number + 1];
  return at_least[number] & ~at_least[number + 1];
}

int Worlds::person_of(const Term& name) const {
  return static_cast<int>(std::ranges::find(people_.names, name.text) - people_.names.begin());
}

int Worlds::role_of(const Term& name) const {
  return static_cast<int>(std::ranges::find(people_.roles, name.text) - people_.roles.begin());
}

}  // namespace cluec
