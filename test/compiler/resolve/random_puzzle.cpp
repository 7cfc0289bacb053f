#include "test/compiler/resolve/random_puzzle.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "test/compiler/resolve/random_statement.h"

namespace cluec {
namespace {

struct Choices {
  int x;
  int hat;
};

std::vector<Choices> random_choices(Random& random, bool as_candidates) {
  std::vector<Choices> all;
  for (int i = 0; i < 9; ++i) {
    // Each value must be in some row, or naming it would be an error.
    if (!as_candidates || i / 3 == i % 3 || random.below(2) == 0) all.push_back({Setting::xs[i / 3], i % 3});
  }
  random.shuffle(all);
  return all;
}

std::string declarations(const Setting& setting, const std::vector<Choices>& choices) {
  std::string text = "category guest: Ann";
  for (int i = 1; i < setting.rows; ++i) text += std::string(", ") + Setting::guests[i];
  text += (setting.is_circle ? "\ncircle seat: 1.." : "\npositions seat: 1..") +
          std::to_string(setting.rows) + "\n";
  if (setting.has_prices) text += "category price: $7, $8.50, $0.25\n";
  if (choices.size() == 9) {
    text += "unknown x: -2..4 step 3\nunknown hat: red, Ann, 1\n";
  } else {
    text += "candidates x, hat\n";
    for (const Choices& row : choices) text += std::to_string(row.x) + ", " + Setting::hats[row.hat] + "\n";
    text += "end\n";
  }
  return text + "flag f\ngroup some_guests: Ann, Cy\ngroup things: x, hat\n";
}

std::string spelled_out(const World& world) {
  std::string text;
  for (const int category : {1, 2}) {
    for (const int row : world.rows[category]) text += std::to_string(row);
  }
  return text + " " + std::to_string(world.x) + " " + Setting::hats[world.hat] +
         (world.f ? " true" : " false");
}

template <class Visit>
void for_each_world(const Setting& setting, const std::vector<Choices>& choices, const Visit& visit) {
  World world;
  for (int category = 0; category < (setting.has_prices ? 3 : 2); ++category) {
    world.rows[category].resize(setting.rows);
    std::iota(world.rows[category].begin(), world.rows[category].end(), 0);
  }
  const auto advance = [&](int category) {
    return std::next_permutation(world.rows[category].begin(), world.rows[category].end());
  };
  do {
    for (std::size_t i = 0; i < 2 * choices.size(); ++i) {
      world.x = choices[i / 2].x;
      world.hat = choices[i / 2].hat;
      world.f = i % 2 == 1;
      visit(world);
    }
  } while (advance(1) || advance(2));
}

}  // namespace

RandomPuzzle random_puzzle(std::uint64_t seed) {
  Random random(seed);
  const int rows = 3 + random.below(5) / 2;
  const Setting setting{.rows = rows, .is_circle = random.below(3) == 0, .has_prices = rows == 3};
  const std::vector<Choices> choices = random_choices(random, random.below(2) == 0);
  RandomPuzzle puzzle{declarations(setting, choices)};
  std::vector<Spelled<bool>> clues;
  for (int count = 1 + random.below(2); count > 0; --count) {
    clues.push_back(random_statement(setting, random));
    puzzle.source += clues.back().text + "\n";
  }
  for_each_world(setting, choices, [&](World& world) {
    const auto holds = [&](const Spelled<bool>& clue) { return clue(world); };
    if (std::all_of(clues.begin(), clues.end(), holds)) puzzle.solutions.insert(spelled_out(world));
  });
  return puzzle;
}

std::string spelled_out(const Puzzle& puzzle, const Solution& solution) {
  std::string text;
  for (ItemId item = 0; item < puzzle.item_count(); ++item) {
    const VariableId variable = puzzle.variable_of_item(item);
    if (!puzzle.is_anchored(variable)) text += std::to_string(solution[variable]);
  }
  for (int unknown = 0; unknown < std::ssize(puzzle.unknowns); ++unknown) {
    text += " " + puzzle.unknowns[unknown].values->at(solution[puzzle.variable_of_unknown(unknown)]).name;
  }
  return text;
}

}  // namespace cluec
