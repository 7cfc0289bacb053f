#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace cluec {

/// An exact number of solutions, which may have thousands of digits.
class SolutionCount {
 public:
  SolutionCount(std::uint64_t count = 0) : digits_(std::to_string(count)) {}
  /// The digits have no leading zero.
  static SolutionCount from_decimal(std::string digits);

  const std::string& decimal() const { return digits_; }
  /// Absent if it does not fit.
  std::optional<std::uint64_t> small() const;

  friend bool operator==(const SolutionCount&, const SolutionCount&) = default;
  friend std::strong_ordering operator<=>(const SolutionCount& a, const SolutionCount& b);

 private:
  std::string digits_;
};

}  // namespace cluec
