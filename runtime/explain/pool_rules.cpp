// The rules about the items of a pool, which may be left out.
#include "runtime/explain/reasoner.h"

namespace cluec {

void Reasoner::follow_use(int place) {
  const Fact use = sheet_[place].fact;
  const int pool = sheet_.category_of(use.subject);
  for (int category = 0; category < sheet_.categories(); ++category) {
    if (category == pool) continue;
    if (use.holds) {
      find_last_option({use.subject, category});
    } else {
      cross_out({use.subject, category}, place);
    }
  }
  count_pool(pool, use.holds);
}

/// Once as many items are used, or left out, as can be, the others go the other way.
void Reasoner::count_pool(int pool, bool used) {
  const int rows = sheet_.puzzle().rows();
  int room = used ? rows : sheet_.size_of(pool) - rows;
  std::vector<Fact> others;
  for (int index = 0; index < sheet_.size_of(pool); ++index) {
    const Fact use = Fact::used(sheet_.item_at(pool, index), used);
    if (room > 0 && !sheet_.is_open(use) && sheet_.is_ticked(use) == used) {
      --room;
    } else {
      others.push_back(use.negated());
    }
  }
  if (room > 0) return;
  for (const Fact& other : others) sheet_.add(other, {Rule::pool_count});
}

}  // namespace cluec
