#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace cluec {

/// The cards that are left after `depth` questions, a bit each.
struct CardSet {
  const std::uint64_t* words = nullptr;
  int size = 0;
  int depth = 0;
};

inline constexpr int word_bits = 64;

/// Unless the build is for one kind of processor, std::popcount is a library call and far slower.
inline int count_bits(std::uint64_t word) {
  word -= (word >> 1) & 0x5555555555555555;
  word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
  return static_cast<int>((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

inline void flip_bit(std::uint64_t* words, std::size_t bit) {
  words[bit / word_bits] ^= std::uint64_t{1} << (bit % word_bits);
}

inline bool has_bit(const std::uint64_t* words, std::size_t bit) {
  return ((words[bit / word_bits] >> (bit % word_bits)) & 1) != 0;
}

/// There must be one.
inline int first_bit(const std::uint64_t* words) {
  int w = 0;
  while (words[w] == 0) ++w;
  return w * word_bits + std::countr_zero(words[w]);
}

/// One step of hashing a set.
inline std::uint64_t mix_word(std::uint64_t hash, std::uint64_t word) {
  const unsigned __int128 product = static_cast<unsigned __int128>(hash ^ word) * 0x9e3779b97f4a7c15;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

}  // namespace cluec
