#include "test/compiler/wider/scene.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace cluec::wider {
namespace {

std::string listed(Type type, const std::vector<int>& values, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += (i > 0 ? ", " : "") + name_of(type, values[i]);
  return text + "\n";
}

/// Counts as an odometer does, and says whether there was another world.
bool advance(World& world, const std::vector<Part>& parts) {
  for (const Part& part : parts) {
    std::vector<int>& values = world.*part.values;
    if (part.values == &World::guest) {
      if (std::next_permutation(values.begin(), values.end())) return true;
      continue;
    }
    for (int& value : values) {
      if (++value < part.choices) return true;
      value = 0;
    }
  }
  return false;
}

}  // namespace

std::string name_of(Type type, Maybe value) {
  static const std::map<Type, std::vector<std::string>> names{{Type::level, {"low", "mid", "top"}},
                                                              {Type::day, {"Mon", "Tue", "Wed"}},
                                                              {Type::hall, {"East", "West"}},
                                                              {Type::guest, {"Ann", "Bob", "Cy", "Di", "Ed"}},
                                                              {Type::islander, {"Ola", "Pat", "Roy"}}};
  if (!value) return "none";
  if (type == Type::seat) return "seat " + std::to_string(*value + 1);
  return type == Type::number ? std::to_string(*value) : names.at(type).at(*value);
}

std::string Scene::declarations() const {
  if (kind == Kind::lists) {
    return "set level: low, mid, top\ncycle day: Mon, Tue, Wed\n"
           "unknown shelf in level\nunknown today in day\nunknown digit(1..2): 0..2\nflag lit(level)\n"
           "group ends: lit(low), lit(top)\ngroup lamps: ends, lit(mid)\n"
           "given link(level, 1..2) in level: " +
           listed(Type::level, links, 6);
  }
  if (kind == Kind::island) {
    return std::string("set islander: Ola, Pat, Roy\nunknown digit(1..2): 0..2\n") +
           (has_spies
                ? "unknown role of islander: knight, knave, spy\ndefine honest(p): role of p is knight\n"
                  "define lying of p: role(p) is knave\n"
                : "flag honest(islander)\n");
  }
  return (is_circle ? "circle seat: 1.." : "positions seat: 1..") + std::to_string(seats) +
         "\npool guest: " + listed(Type::guest, {0, 1, 2, 3, 4}, seats + 1) + "unknown culprit in guest\n" +
         (is_circle ? "" : "unknown hall of seat: East, West\n") +
         "given age of guest: " + listed(Type::number, ages, seats + 1) +
         "given fare(seat): " + listed(Type::number, fares, seats);
}

std::vector<Part> Scene::parts() const {
  const Part digits{"digit", &World::digit, 2, 3};
  if (kind == Kind::lists)
    return {
        {"shelf", &World::shelf, 1, 3}, {"today", &World::today, 1, 3}, digits, {"lit", &World::lit, 3, 2}};
  if (kind == Kind::island)
    return {digits, has_spies ? Part{"role", &World::role, 3, 3} : Part{"honest", &World::honest, 3, 2}};
  std::vector<Part> all{{"guest", &World::guest, seats + 1, 0}, {"culprit", &World::culprit, 1, seats + 1}};
  if (!is_circle) all.push_back({"hall", &World::hall, seats, 2});
  return all;
}

void Scene::for_each_world(const std::function<void(World&)>& visit) const {
  const std::vector<Part> all = parts();
  World world;
  for (const Part& part : all) (world.*part.values).resize(part.count);
  std::iota(world.guest.begin(), world.guest.end(), 0);
  do visit(world);
  while (advance(world, all));
}

Scene random_scene(Random& random) {
  switch (random.below(5)) {
    case 0: return {.kind = Scene::Kind::island, .has_spies = random.below(2) == 0};
    case 1:
    case 2: return {.kind = Scene::Kind::lists};
    default: {
      const int seats = 2 + random.below(3);
      return {.kind = Scene::Kind::table, .seats = seats, .is_circle = seats == 4};
    }
  }
}

}  // namespace cluec::wider
