#pragma once

#include <cstdint>

#include "compiler/names/limits.h"
#include "compiler/resolve/problems.h"

namespace cluec {

/// Holds a puzzle to the limit on terms after expansion. Terms are counted before they are built, so that
/// the refusal is quick.
class Budget {
 public:
  explicit Budget(Problems& problems) : problems_(problems) {}

  /// Gives up on the file, at `place`, if the total passes the limit.
  void spend(std::int64_t terms, Span place) {
    spent_ += terms;
    if (spent_ <= max_terms) return;
    problems_.give_up(
        place, too_many_terms,
        "`every`, `some`, `count`, `all_different`, `repeat` and definitions multiply the terms inside them");
  }

 private:
  Problems& problems_;
  std::int64_t spent_ = 0;
};

}  // namespace cluec
