#include "runtime/generate/liars_remarks.h"

#include <algorithm>

namespace cluec {
namespace {

using RemarkForm = Remark::Form;

// The order is part of what a seed gives. Plain facts come twice, as they read best.
constexpr std::array remark_forms{RemarkForm::fact,          RemarkForm::fact,         RemarkForm::both,
                                  RemarkForm::either,        RemarkForm::condition,    RemarkForm::likeness,
                                  RemarkForm::count_of_some, RemarkForm::count_of_all, RemarkForm::hearsay};

/// Draws the parts of one remark, each about another person.
class RemarkDealer {
 public:
  RemarkDealer(const Islanders& people, int speaker, Random& random)
      : people_(people), speaker_(speaker), random_(random) {}

  Remark deal() && {
    do {
      remark_.form = random_.pick(remark_forms);
    } while (!can_deal(remark_.form));
    switch (remark_.form) {
      case RemarkForm::silence:
      case RemarkForm::fact: add_fact(other()); break;
      case RemarkForm::both:
      case RemarkForm::either:
      case RemarkForm::condition:
      case RemarkForm::likeness: deal_pair(); break;
      case RemarkForm::count_of_some: deal_count_of_some(); break;
      case RemarkForm::count_of_all: deal_count_of_all(); break;
      case RemarkForm::hearsay:
        add_fact(other());
        add_fact(anyone());
        break;
    }
    return remark_;
  }

 private:
  bool can_deal(RemarkForm form) const {
    if (form == RemarkForm::count_of_all) return people_.absent == 0 && people_.count() >= 3;
    return form != RemarkForm::hearsay || people_.spies == 0;  // A spy could say anything.
  }

  void deal_pair() {
    add_fact(anyone());
    add_fact(other());
    if (remark_.form == RemarkForm::likeness) remark_.facts[0].holds = random_.below(2) == 0;
  }

  void deal_count_of_some() {
    const int among = people_.count() > 3 ? 2 + random_.below(2) : 2;
    const Role role = knight_or_knave();
    for (int i = 0; i < among; ++i) add({i == 0 ? anyone() : other(), role});
    remark_.number = 1 + random_.below(among - 1);
  }

  void deal_count_of_all() {
    remark_.facts[0].role = knight_or_knave();
    remark_.comparison =
        random_.pick(std::array{Comparison::equal, Comparison::at_least, Comparison::at_most});
    remark_.number = 1 + random_.below(people_.count() - people_.spies - 1);
  }

  Role knight_or_knave() { return random_.below(2) == 0 ? knight : knave; }
  void add(RoleFact fact) { remark_.facts[remark_.fact_count++] = fact; }

  /// Without spies, "not a knight" is only a long way to say "a knave".
  void add_fact(int person) {
    if (people_.spies == 0) return add({person, knight_or_knave()});
    const Role role = random_.pick(std::array{knight, knave, spy});
    add({person, role, random_.below(4) > 0});
  }

  /// Whenever two others are not to be had, it is the speaker.
  int anyone() {
    const bool is_speaker = speaker_ < people_.end && (people_.count() == 2 || random_.below(3) == 0);
    return is_speaker ? speaker_ : other();
  }

  int other() {
    const std::span<const RoleFact> named(remark_.facts.data(), remark_.fact_count);
    while (true) {
      const int person = people_.first + random_.below(people_.count());
      if (person != speaker_ && std::ranges::count(named, person, &RoleFact::person) == 0) return person;
    }
  }

  const Islanders& people_;
  int speaker_;
  Random& random_;
  Remark remark_;
};

/// Counts in binary, in all worlds at once.
class WorldCounter {
 public:
  void count(WorldSet holds) {
    for (WorldSet& digit : digits_) holds &= ~(digit ^= holds);
  }

  WorldSet where(Comparison comparison, int number) const {
    WorldSet equal = ~WorldSet{0};
    WorldSet greater = 0;
    for (int place = digit_count - 1; place >= 0; --place) {
      const WorldSet wanted = (number >> place & 1) != 0 ? ~WorldSet{0} : 0;
      greater |= equal & digits_[place] & ~wanted;
      equal &= ~(digits_[place] ^ wanted);
    }
    if (comparison == Comparison::at_most) return ~greater;
    return comparison == Comparison::at_least ? equal | greater : equal;
  }

 private:
  static constexpr int digit_count =
      4;  // All islanders are counted only if all are tangled, so they are few.

  std::array<WorldSet, digit_count> digits_{};
};

}  // namespace

Remark draw_remark(const Islanders& people, int speaker, Random& random) {
  return RemarkDealer(people, speaker, random).deal();
}

WorldSet where_true(const Remark& remark, std::span<const RoleWorlds> roles) {
  const auto roles_in = [&](int fact) -> const RoleWorlds& { return roles[remark.facts[fact].person]; };
  const auto as_stated = [&](int fact, WorldSet worlds) {
    return remark.facts[fact].holds ? worlds : ~worlds;
  };
  const auto holds = [&](int fact) { return as_stated(fact, roles_in(fact)[remark.facts[fact].role]); };
  WorldCounter counter;
  switch (remark.form) {
    case RemarkForm::silence: return 0;
    case RemarkForm::fact: return holds(0);
    case RemarkForm::both: return holds(0) & holds(1);
    case RemarkForm::either: return holds(0) | holds(1);
    case RemarkForm::condition: return ~holds(0) | holds(1);
    case RemarkForm::hearsay: return where_said(roles_in(0), holds(1));
    case RemarkForm::likeness: {
      WorldSet alike = 0;
      for (const Role role : {knight, knave, spy}) alike |= roles_in(0)[role] & roles_in(1)[role];
      return as_stated(0, alike);
    }
    case RemarkForm::count_of_some:
      for (int fact = 0; fact < remark.fact_count; ++fact) counter.count(holds(fact));
      break;
    case RemarkForm::count_of_all:
      for (const RoleWorlds& person : roles) counter.count(person[remark.facts[0].role]);
      break;
  }
  return counter.where(remark.comparison, remark.number);
}

}  // namespace cluec
