#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace cluec {

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the same puzzles
/// everywhere.
class Random {
 public:
  /// Each `stream` of a seed is its own sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// From 0 to bound - 1.
  int below(int bound) { return static_cast<int>((static_cast<unsigned __int128>(next()) * bound) >> 64); }

  template <class Range>
  void shuffle(Range& range) {
    for (int i = static_cast<int>(std::size(range)); i > 1; --i) std::swap(range[i - 1], range[below(i)]);
  }

  template <class Range>
  const auto& pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

 private:
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

}  // namespace cluec
