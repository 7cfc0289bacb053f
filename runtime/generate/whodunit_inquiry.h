#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/generate/whodunit.h"

// The rules of a whodunit, on bare numbers. Witness i has been told the culprit's attribute i.
namespace cluec {

inline constexpr int most_whodunit_values = 100;

/// For each attribute, the index of the suspect's value.
class Suspect {
 public:
  explicit Suspect(int attributes = 0) : values_(attributes, '\0') {}

  int attribute_count() const { return static_cast<int>(values_.size()); }
  int operator[](int attribute) const { return static_cast<unsigned char>(values_[attribute]); }
  void set(int attribute, int value) { values_[attribute] = static_cast<char>(value); }

  auto operator<=>(const Suspect&) const = default;

 private:
  std::string values_;  // A string holds a few bytes without allocating, and compares them quickly.
};

/// How many different suspects there can be, or the most allowed if that is fewer.
int possible_suspects(std::span<const int> sizes);

/// Throws LimitExceeded or CannotBeMet unless a list of suspects can be drawn.
void check_whodunit_options(const WhodunitOptions& options);

/// Different suspects, in ascending order.
std::vector<Suspect> draw_suspects(const WhodunitOptions& options, Random& random);

/// Moves to the front the suspects whom the witness could name, were they the culprit, and returns how many
/// there are. The order is otherwise the same with every standard library.
std::size_t put_nameable_first(std::span<const Suspect*> suspects, int witness);

std::vector<const Suspect*> pointers_to(const std::vector<Suspect>& suspects);

}  // namespace cluec
