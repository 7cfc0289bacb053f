#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runtime/support/random.h"

// Random puzzles about sets, families, pools and liars, with their meaning as the manual gives it. Nothing
// here calls the compiler, so that the two can be held against each other.
namespace cluec::wider {

/// One way to fill everything in.
struct World {
  std::vector<int> guest;    // The seat of each, from 0, or the number of seats for the one who is left out.
  std::vector<int> culprit;  // A guest.
  std::vector<int> hall;     // For each seat, 0 for East and 1 for West.
  std::vector<int> shelf, today, digit, lit;
  std::vector<int> honest, role;

  std::vector<int> variables;  // The members that the quantifiers and parameters round a term are at.
};

/// Something that a scene declares, and where a world keeps its values.
struct Part {
  std::string name;
  std::vector<int> World::*values;
  int count;
  int choices;
};

struct Scene {
  enum class Kind { table, lists, island };

  Kind kind;
  int seats = 0;
  bool is_circle = false;
  bool has_spies = false;

  std::string declarations() const;
  std::vector<Part> parts() const;
  void for_each_world(const std::function<void(World&)>& visit) const;
};

Scene random_scene(Random& random);

enum class Type { number, level, day, hall, guest, seat, islander };

/// A value is a number, or a place in its list. It is absent if it is missing.
using Maybe = std::optional<int>;

template <class Meaning>
struct Spelled {
  std::string text;
  std::function<Meaning(World&)> in;
};

using Truth = Spelled<bool>;
using Amount = Spelled<Maybe>;

/// How a value is written in a puzzle and in an answer.
std::string name_of(Type type, Maybe value);

inline const std::vector<int> ages{30, 20, 50, 40, 10};  // Of the guests.
inline const std::vector<int> fares{3, 0, 3, -1};        // Of the seats.
inline const std::vector<int> links{2, 0, 1, 1, 0, 2};   // For each level and 1..2, a level.

}  // namespace cluec::wider
