#include "runtime/generate/liars_plot.h"

#include <algorithm>
#include <bit>
#include <span>

namespace cluec {
namespace {

/// How many remarks in a row may fail to improve a plot before it is given up.
constexpr int most_idle_remarks = 400;
/// How many of the people before them the later islanders speak of.
constexpr int people_in_mind = 4;

/// Up to 64 worlds, and which of them fit what the tangled people say.
struct WorldBlock {
  WorldSet all = 0;
  std::array<RoleWorlds, most_tangled> roles{};
  std::array<WorldSet, most_tangled> fits{};  // Where each person could make their remark.
  WorldSet fitted_before = 0;                 // The entry of `fits` that a remark on trial has replaced.
};

std::vector<WorldBlock> all_worlds(const Islanders& people) {
  std::vector<WorldBlock> blocks;
  WorldSet world = 0;
  const auto add_world = [&](unsigned spies, unsigned knaves) {
    world <<= 1;
    if (world == 0) {
      blocks.emplace_back().fits.fill(~WorldSet{0});
      world = 1;
    }
    blocks.back().all |= world;
    for (int person = 0; person < people.count(); ++person)
      blocks.back().roles[person][(spies >> person & 1) * spy + (knaves >> person & 1) * knave] |= world;
  };
  const unsigned everyone = (1U << people.count()) - 1;
  for (unsigned spies = 0; spies <= (people.spies > 0 ? everyone : 0); ++spies) {
    const int elsewhere = people.spies - std::popcount(spies);
    if (elsewhere < 0 || elsewhere > people.absent) continue;
    for (unsigned knaves = 0; knaves <= everyone; ++knaves) {
      if ((knaves & spies) == 0) add_world(spies, knaves);
    }
  }
  return blocks;
}

/// The one world in which a person has this role.
RoleWorlds having(Role role) {
  RoleWorlds worlds{};
  worlds[role] = ~WorldSet{0};
  return worlds;
}

/// No form makes up more than a third of the remarks.
bool is_overused(Remark::Form form, std::span<const Remark> remarks, int people) {
  return std::ranges::count(remarks, form, &Remark::form) >= (people + 2) / 3;
}

/// The spies come first. More than two people are never all alike.
std::vector<Role> draw_roles(const Islanders& people, Random& random) {
  std::vector<Role> roles(people.count(), spy);
  do {
    for (Role& role : std::span(roles).subspan(people.spies)) role = random.below(2) == 0 ? knight : knave;
  } while (people.count() > 2 && std::ranges::count(roles, roles[0]) == people.count());
  return roles;
}

/// Changes one remark at a time, and keeps any change that leaves no more flaws.
class Tangle {
 public:
  Tangle(const Islanders& people, Random& random)
      : people_(people),
        random_(random),
        blocks_(all_worlds(people)),
        plot_{draw_roles(people, random), std::vector<Remark>(people.count())} {
    for (const Role role : plot_.roles) truth_.push_back(having(role));
  }

  std::optional<LiarsPlot> run() {
    Flaws flaws = find_flaws();
    for (int idle = 0; flaws.total() > 0; ++idle) {
      if (idle == most_idle_remarks) return std::nullopt;
      const int speaker = draw_speaker(flaws);
      const Remark remark = draw_remark(people_, speaker, random_);
      if (!is_allowed(speaker, remark)) continue;
      try_out(speaker, remark);
      const Flaws after = find_flaws();
      if (after.total() > flaws.total()) {
        for (WorldBlock& block : blocks_) block.fits[speaker] = block.fitted_before;
        continue;
      }
      if (after.total() < flaws.total()) idle = 0;
      flaws = after;
      plot_.remarks[speaker] = remark;
    }
    return std::move(plot_);
  }

 private:
  struct Flaws {
    int rivals = 0;      // Wrong worlds that fit every remark.
    unsigned spare = 0;  // A bit for each speaker without whom no further world would fit.

    int total() const { return rivals + std::popcount(spare); }
  };

  int draw_speaker(const Flaws& flaws) {
    const bool replaces_spare = flaws.spare != 0 && random_.below(4) > 0;
    int speaker = random_.below(people_.count());
    while (replaces_spare && (flaws.spare >> speaker & 1) == 0) speaker = random_.below(people_.count());
    return speaker;
  }

  bool is_allowed(int speaker, const Remark& remark) const {
    if (where_said(truth_[speaker], where_true(remark, truth_)) == 0) return false;
    return remark.form == plot_.remarks[speaker].form ||
           !is_overused(remark.form, plot_.remarks, people_.count());
  }

  void try_out(int speaker, const Remark& remark) {
    for (WorldBlock& block : blocks_) {
      block.fitted_before = block.fits[speaker];
      block.fits[speaker] = where_said(block.roles[speaker], where_true(remark, block.roles));
    }
  }

  Flaws find_flaws() const {
    Flaws flaws{.rivals = -1, .spare = (1U << people_.count()) - 1};
    for (const WorldBlock& block : blocks_) {
      WorldSet fit_all = block.all;
      WorldSet fit_all_but_one = 0;
      for (const WorldSet fits : block.fits) {
        fit_all_but_one = (fit_all_but_one & fits) | (fit_all & ~fits);
        fit_all &= fits;
      }
      if (fit_all != 0) flaws.rivals += std::popcount(fit_all);
      for (int person = 0; fit_all_but_one != 0 && person < people_.count(); ++person) {
        if ((fit_all_but_one & ~block.fits[person]) != 0) flaws.spare &= ~(1U << person);
      }
    }
    return flaws;
  }

  const Islanders& people_;
  Random& random_;
  std::vector<WorldBlock> blocks_;
  LiarsPlot plot_;
  std::vector<RoleWorlds> truth_;  // The one world that is to fit.
};

/// The next person speaks only of some before them, so their remark gives their role and nothing else does.
void add_speaker(LiarsPlot& plot, int people, int spies, Random& random) {
  const int speaker = static_cast<int>(plot.roles.size());
  const int first = random.below(std::max(1, speaker - people_in_mind + 1));
  const int end = std::min(speaker, first + people_in_mind);
  Remark remark;
  do {
    remark = draw_remark({first, end, spies, people - (end - first)}, speaker, random);
  } while (is_overused(remark.form, plot.remarks, people));

  std::vector<RoleWorlds> truth(speaker);
  std::ranges::transform(plot.roles, truth.begin(), having);
  plot.roles.push_back(where_true(remark, truth) != 0 ? knight : knave);
  plot.remarks.push_back(remark);
}

}  // namespace

std::optional<LiarsPlot> try_liars_plot(int people, int spies, int tangled, Random& random) {
  const Islanders core{0, tangled, spies, people - tangled};
  std::optional<LiarsPlot> plot = Tangle(core, random).run();
  while (plot && std::ssize(plot->roles) < people) add_speaker(*plot, people, spies, random);
  return plot;
}

}  // namespace cluec
