// The baseline for dialogues: Sum and Product up to 1685, as one would write it for that puzzle alone.
#include <cstdio>
#include <vector>

namespace {

constexpr int most = 1685;

struct Pair {
  int x;
  int y;

  int sum() const { return x + y; }
  int product() const { return x * y; }
};

std::vector<int> tally(const std::vector<Pair>& pairs, int (Pair::*view)() const, int size) {
  std::vector<int> counts(size + 1);
  for (const Pair& pair : pairs) ++counts[(pair.*view)()];
  return counts;
}

}  // namespace

int main() {
  std::vector<Pair> pairs;
  for (int x = 2; x < most; ++x) {
    for (int y = x + 1; x + y <= most; ++y) pairs.push_back({x, y});
  }
  constexpr int largest_product = most * most / 4;
  std::vector<int> counts = tally(pairs, &Pair::product, largest_product);
  std::vector<char> polly_might_know(most + 1);
  for (const Pair& pair : pairs) {
    if (counts[pair.product()] == 1) polly_might_know[pair.sum()] = 1;
  }
  std::erase_if(pairs, [&](const Pair& pair) { return counts[pair.product()] == 1; });
  std::erase_if(pairs, [&](const Pair& pair) { return polly_might_know[pair.sum()] != 0; });
  counts = tally(pairs, &Pair::product, largest_product);
  std::erase_if(pairs, [&](const Pair& pair) { return counts[pair.product()] != 1; });
  counts = tally(pairs, &Pair::sum, most);
  for (const Pair& pair : pairs) {
    if (counts[pair.sum()] == 1) std::printf("%d %d\n", pair.x, pair.y);
  }
}
