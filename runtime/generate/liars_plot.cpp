#include "runtime/generate/liars_plot.h"

#include <algorithm>
#include <span>

namespace cluec {
namespace {

/// How many remarks in a row may fail to improve a plot before it is given up.
constexpr int most_idle_remarks = 400;
/// How many of the people before them the later islanders speak of.
constexpr int people_in_mind = 4;

/// No form makes up more than a third of the remarks.
bool is_overused(int form, std::span<const Remark> remarks, int people) {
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

/// Changes one remark at a time, and keeps any change that leaves no more to mend.
class Tangle {
 public:
  Tangle(const Puzzle& island, const Islanders& people, Random& random)
      : island_(island),
        people_(people),
        random_(random),
        worlds_(people),
        plot_{draw_roles(people, random), std::vector<Remark>(people.count(), {.form = -1})},
        truth_(worlds_.only(plot_.roles)),
        fits_(people.count(), worlds_.all()) {}

  std::optional<LiarsPlot> run(const Context& context) {
    Flaws flaws = find_flaws();
    for (int idle = 0; flaws.total() > 0; ++idle) {
      if (idle == most_idle_remarks) return std::nullopt;
      context.check_time();
      const bool mends_spare = !flaws.spare.empty() && (flaws.rivals > 0 || random_.below(4) > 0);
      const int speaker = mends_spare ? random_.pick(flaws.spare) : random_.below(people_.count());
      Remark remark = draw_remark(island_, people_, speaker, random_);
      if (remark.form != plot_.remarks[speaker].form &&
          is_overused(remark.form, plot_.remarks, people_.count()))
        continue;
      WorldSet fits = worlds_.where_said(speaker, remark.term);
      if (count_worlds(fits & truth_) == 0) continue;

      fits.swap(fits_[speaker]);
      Flaws after = find_flaws();
      if (after.total() > flaws.total()) {
        fits.swap(fits_[speaker]);
        continue;
      }
      if (after.total() < flaws.total()) idle = 0;
      flaws = std::move(after);
      plot_.remarks[speaker] = std::move(remark);
    }
    return std::move(plot_);
  }

 private:
  struct Flaws {
    int rivals = 0;          // Wrong worlds that fit every remark.
    std::vector<int> spare;  // Speakers without whom no further world would fit.

    int total() const { return rivals + static_cast<int>(spare.size()); }
  };

  Flaws find_flaws() const {
    WorldSet fit_all = worlds_.all();
    WorldSet fit_all_but_one(fit_all.size());
    for (const WorldSet& fits : fits_) {
      fit_all_but_one = (fit_all_but_one & fits) | (fit_all & ~fits);
      fit_all &= fits;
    }
    Flaws flaws{.rivals = count_worlds(fit_all) - 1};
    for (int person = 0; person < people_.count(); ++person) {
      if ((fit_all_but_one & ~fits_[person]).max() == 0) flaws.spare.push_back(person);
    }
    return flaws;
  }

  const Puzzle& island_;
  const Islanders& people_;
  Random& random_;
  Worlds worlds_;
  LiarsPlot plot_;
  WorldSet truth_;              // The one world that is to fit.
  std::vector<WorldSet> fits_;  // For each person, the worlds in which they could make their remark.
};

Islanders part_of(const Islanders& people, int begin, int end) {
  Islanders part = people;
  part.names.assign(people.names.begin() + begin, people.names.begin() + end);
  part.absent = people.count() - part.count();
  return part;
}

/// The next person speaks only of some before them, so their remark gives their role and nothing else does.
void add_speaker(LiarsPlot& plot, const Puzzle& island, const Islanders& people, Random& random) {
  const int speaker = static_cast<int>(plot.roles.size());
  const int first = random.below(std::max(1, speaker - people_in_mind + 1));
  const int end = std::min(speaker, first + people_in_mind);
  const Islanders subjects = part_of(people, first, end);
  Remark remark;
  do {
    remark = draw_remark(island, subjects, std::nullopt, random);
  } while (is_overused(remark.form, plot.remarks, people.count()));

  const Worlds worlds(subjects);
  const WorldSet truth = worlds.only(std::span(plot.roles).subspan(first, end - first));
  plot.roles.push_back(count_worlds(worlds.where_true(remark.term) & truth) > 0 ? knight : knave);
  plot.remarks.push_back(std::move(remark));
}

}  // namespace

std::optional<LiarsPlot> try_liars_plot(const Puzzle& island, const Islanders& people, int tangled,
                                        Random& random, const Context& context) {
  const Islanders core = part_of(people, 0, tangled);
  std::optional<LiarsPlot> plot = Tangle(island, core, random).run(context);
  while (plot && std::ssize(plot->roles) < people.count()) add_speaker(*plot, island, people, random);
  return plot;
}

}  // namespace cluec
