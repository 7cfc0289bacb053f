#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "runtime/support/random.h"

namespace cluec {

/// The declarations that a random statement may use.
///   seat: 1..rows     guest: Ann, Bob, ...     price: those below, if there is room
///   x: -2, 1, 4       hat: red, Ann, 1         flag f
///   group some_guests: Ann, Cy                 group things: x, hat
struct Setting {
  static constexpr std::array<const char*, 5> guests{"Ann", "Bob", "Cy", "Dee", "Eve"};
  static constexpr std::array<const char*, 3> prices{"$0.25", "$7", "$8.50"};
  static constexpr std::array<double, 3> price_numbers{0.25, 7, 8.5};
  static constexpr std::array<const char*, 3> hats{"red", "Ann", "1"};
  static constexpr std::array<int, 3> xs{-2, 1, 4};

  int rows = 3;
  bool is_circle = false;
  bool has_prices = true;
};

struct ItemRef {
  int category = 0;  // Seat, guest or price.
  int index = 0;
};

/// One way to fill the grid and the unknowns.
struct World {
  std::array<std::vector<int>, 3> rows;  // The row of each item of each category.
  int x = 0;
  int hat = 0;
  bool f = false;
  std::vector<ItemRef> bound;  // What the enclosing quantifiers' variables stand for.
};

/// A piece of source text and what it means.
template <class T>
struct Spelled {
  std::string text;
  std::function<T(World&)> meaning;

  T operator()(World& world) const { return meaning(world); }
};

Spelled<bool> random_statement(const Setting& setting, Random& random);

}  // namespace cluec
