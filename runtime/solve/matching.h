#pragma once

#include <optional>
#include <vector>

namespace cluec {

/// Fills the needs of some askers from holders with limited room. Each link carries at most one.
class Matching {
 public:
  /// Askers that together need more than the links and holders open to them can give.
  struct Deficit {
    std::vector<int> askers;
    int supply = 0;
  };

  /// Each returns its number, from 0.
  int add_asker(int need);
  int add_holder(int room);
  int link(int asker, int holder);

  /// Fills every need, or says why that cannot be done.
  std::optional<Deficit> fill();
  /// After every need is filled: the links whose use would leave some asker short.
  std::vector<int> unusable_links() const;

 private:
  struct Link {
    int asker;
    int holder;
    bool used = false;
  };
  struct Party {
    int amount;  // An asker's need, or the room that a holder has left.
    std::vector<int> links;
    int visit = 0;
  };

  bool find_room(int asker);
  Deficit last_visited() const;
  /// Marks these holders, and each that could make room by passing a user on to a marked one.
  void mark_able_to_yield(std::vector<int> holders, std::vector<bool>& able) const;

  std::vector<Party> askers_;
  std::vector<Party> holders_;
  std::vector<Link> links_;
  int visit_ = 0;
};

}  // namespace cluec
