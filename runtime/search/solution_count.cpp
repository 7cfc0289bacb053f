#include "runtime/search/solution_count.h"

#include <charconv>
#include <utility>

namespace cluec {

SolutionCount SolutionCount::from_decimal(std::string digits) {
  SolutionCount count;
  count.digits_ = std::move(digits);
  return count;
}

std::optional<std::uint64_t> SolutionCount::small() const {
  std::uint64_t count = 0;
  const bool fits = std::from_chars(digits_.data(), digits_.data() + digits_.size(), count).ec == std::errc();
  return fits ? std::optional(count) : std::nullopt;
}

std::strong_ordering operator<=>(const SolutionCount& a, const SolutionCount& b) {
  if (a.digits_.size() != b.digits_.size()) return a.digits_.size() <=> b.digits_.size();
  return a.digits_.compare(b.digits_) <=> 0;
}

}  // namespace cluec
