#include "runtime/solve/matching.h"

#include <utility>

namespace cluec {

int Matching::add_asker(int need) {
  askers_.push_back({need});
  return static_cast<int>(askers_.size()) - 1;
}

int Matching::add_holder(int room) {
  holders_.push_back({room});
  return static_cast<int>(holders_.size()) - 1;
}

int Matching::link(int asker, int holder) {
  const int index = static_cast<int>(links_.size());
  links_.push_back({asker, holder});
  askers_[asker].links.push_back(index);
  holders_[holder].links.push_back(index);
  return index;
}

// A breadth-first search for a chain of askers, each of which can give way to the one before.
bool Matching::find_room(int asker) {
  struct Reached {
    int asker;
    int before = -1;  // Its place in the queue.
    int wanted = -1;  // The link by which the one before takes the room that this one gives up.
    int given_up = -1;
  };
  std::vector<Reached> queue{{asker}};
  askers_[asker].visit = ++visit_;
  for (int next = 0; next < std::ssize(queue); ++next) {
    for (const int wanted : askers_[queue[next].asker].links) {
      Party& holder = holders_[links_[wanted].holder];
      if (links_[wanted].used || std::exchange(holder.visit, visit_) == visit_) continue;
      if (holder.amount > 0) {
        --holder.amount;
        links_[wanted].used = true;
        for (int step = next; step > 0; step = queue[step].before) {
          links_[queue[step].given_up].used = false;
          links_[queue[step].wanted].used = true;
        }
        return true;
      }
      for (const int held : holder.links) {
        if (links_[held].used && std::exchange(askers_[links_[held].asker].visit, visit_) != visit_)
          queue.push_back({links_[held].asker, next, wanted, held});
      }
    }
  }
  return false;
}

Matching::Deficit Matching::last_visited() const {
  Deficit deficit;
  for (int asker = 0; asker < std::ssize(askers_); ++asker) {
    if (askers_[asker].visit != visit_) continue;
    deficit.askers.push_back(asker);
    for (const int index : askers_[asker].links) deficit.supply += links_[index].used ? 1 : 0;
  }
  return deficit;
}

std::optional<Matching::Deficit> Matching::fill() {
  for (int asker = 0; asker < std::ssize(askers_); ++asker) {
    for (int filled = 0; filled < askers_[asker].amount; ++filled) {
      if (!find_room(asker)) return last_visited();
    }
  }
  return std::nullopt;
}

void Matching::mark_able_to_yield(std::vector<int> holders, std::vector<bool>& able) const {
  std::vector<bool> can_move(askers_.size());
  while (!holders.empty()) {
    const int holder = holders.back();
    holders.pop_back();
    if (able[holder]) continue;
    able[holder] = true;
    for (const int spare : holders_[holder].links) {
      if (links_[spare].used || can_move[links_[spare].asker]) continue;
      can_move[links_[spare].asker] = true;
      for (const int held : askers_[links_[spare].asker].links) {
        if (links_[held].used) holders.push_back(links_[held].holder);
      }
    }
  }
}

std::vector<int> Matching::unusable_links() const {
  constexpr std::size_t most_work = 30'000'000;
  if (askers_.size() * (links_.size() + holders_.size()) > most_work) return {};
  std::vector<int> with_room;
  for (int holder = 0; holder < std::ssize(holders_); ++holder) {
    if (holders_[holder].amount > 0) with_room.push_back(holder);
  }
  std::vector<bool> open_to_all(holders_.size());
  mark_able_to_yield(std::move(with_room), open_to_all);

  std::vector<int> unusable;
  for (const Party& asker : askers_) {
    // By taking another link, it frees what it holds now.
    std::vector<int> freed;
    for (const int index : asker.links) {
      if (links_[index].used) freed.push_back(links_[index].holder);
    }
    std::vector<bool> able = open_to_all;
    mark_able_to_yield(std::move(freed), able);
    for (const int index : asker.links) {
      if (!able[links_[index].holder]) unusable.push_back(index);
    }
  }
  return unusable;
}

}  // namespace cluec
