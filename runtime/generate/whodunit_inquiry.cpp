#include "runtime/generate/whodunit_inquiry.h"

#include <algorithm>
#include <array>
#include <set>

#include "grammar/text/formatted.h"

namespace cluec {
namespace {

constexpr int most_attributes = 63;
constexpr int most_suspects = 10'000;

Suspect draw_suspect(std::span<const int> sizes, Random& random) {
  Suspect suspect(static_cast<int>(sizes.size()));
  for (int i = 0; i < suspect.attribute_count(); ++i) suspect.set(i, random.below(sizes[i]));
  return suspect;
}

}  // namespace

int possible_suspects(std::span<const int> sizes) {
  int combinations = 1;
  for (const int size : sizes) combinations = std::min(combinations * size, most_suspects);
  return combinations;
}

void check_whodunit_options(const WhodunitOptions& options) {
  if (options.sizes.size() < 2 || options.sizes.size() > most_attributes) {
    throw LimitExceeded(
        formatted("a whodunit has from 2 to {} attributes, one for each witness", most_attributes));
  }

  for (const int size : options.sizes) {
    if (size < 2 || size > most_whodunit_values) {
      throw LimitExceeded(
          formatted("an attribute of a whodunit has from 2 to {} values", most_whodunit_values));
    }
  }
  if (!options.suspects) return;
  if (*options.suspects < 2 || *options.suspects > most_suspects) {
    throw LimitExceeded(formatted("a whodunit has from 2 to {} suspects", most_suspects));
  }
  if (const int combinations = possible_suspects(options.sizes); *options.suspects > combinations) {
    throw CannotBeMet(
        formatted("this size allows only {} different suspects, not {}", combinations, *options.suspects));
  }
}

std::vector<Suspect> draw_suspects(const WhodunitOptions& options, Random& random) {
  if (options.suspects) {
    std::set<Suspect> different;
    while (std::ssize(different) < *options.suspects) different.insert(draw_suspect(options.sizes, random));
    return {different.begin(), different.end()};
  }
  const int values = std::ranges::max(options.sizes);
  std::vector<Suspect> suspects(values * (1 + random.below(values - 1)));
  for (Suspect& suspect : suspects) suspect = draw_suspect(options.sizes, random);
  std::ranges::sort(suspects);
  suspects.erase(std::unique(suspects.begin(), suspects.end()), suspects.end());
  return suspects;
}

std::size_t put_nameable_first(std::span<const Suspect*> suspects, int witness) {
  std::array<std::uint16_t, most_whodunit_values> counts{};
  for (const Suspect* suspect : suspects) ++counts[(*suspect)[witness]];
  std::size_t nameable = 0;
  for (const Suspect*& suspect : suspects) {
    if (counts[(*suspect)[witness]] == 1) std::swap(suspect, suspects[nameable++]);
  }
  return nameable;
}

std::vector<const Suspect*> pointers_to(const std::vector<Suspect>& suspects) {
  std::vector<const Suspect*> pointers;
  pointers.reserve(suspects.size());
  for (const Suspect& suspect : suspects) pointers.push_back(&suspect);
  return pointers;
}

}  // namespace cluec
