// The baseline for decision diagrams: 100 muddy children, as one would write it for that puzzle alone.
#include <bdd.h>

#include <cstdio>

int main() {
  constexpr int children = 100;
  bdd_init(1 << 18, 1 << 16);  // No table from 2^14 to 2^20 nodes is quicker.
  bdd_gbc_hook(nullptr);
  bdd_setvarnum(children);
  bdd left = bddfalse;
  for (int child = 0; child < children; ++child) left |= bdd_ithvar(child);
  for (int round = 1; round < children; ++round) {
    const bdd before = left;
    for (int child = 0; child < children; ++child) left &= bdd_forall(before, bdd_ithvar(child));
  }
  std::printf("%.0f left after %d rounds\n", bdd_satcount(left), children - 1);
}
