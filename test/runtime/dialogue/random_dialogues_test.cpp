#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "grammar/text/formatted.h"
#include "runtime/dialogue/dialogue.h"
#include "runtime/support/random.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

// Variables 3 to 5 are the rows of the pets, and 6 and 7 are x and y.
constexpr const char* declarations =
    "positions house: 1..3\ncategory pet: cat, dog, fish\nunknown x: 0..3\nunknown y: 0..2\n";

using Reading = std::function<int(const Solution&)>;

/// The possible worlds, and what each of two agents sees of them.
struct Moment {
  std::vector<Solution> worlds;
  std::array<std::vector<Reading>, 2> views;
};

/// A piece of source text, and its value in a world, straight from the definitions.
struct Spelled {
  std::string text;
  std::function<int(const Solution&, const Moment& now, const Moment& opening)> value;
};

bool look_alike(const Solution& a, const Solution& b, const std::vector<Reading>& view) {
  return std::ranges::all_of(view, [&](const Reading& seen) { return seen(a) == seen(b); });
}

class DialogueDrawer {
 public:
  explicit DialogueDrawer(int seed) : random_(seed) {}

  int below(int bound) { return random_.below(bound); }

  std::pair<std::string, Reading> quantity() {
    switch (below(10)) {
      case 0: return {"x", [](const Solution& w) { return w[6]; }};
      case 1: return {"y", [](const Solution& w) { return w[7]; }};
      case 2: return {"x + y", [](const Solution& w) { return w[6] + w[7]; }};
      case 3: return {"x * y", [](const Solution& w) { return w[6] * w[7]; }};
      case 4: return {"house of cat", [](const Solution& w) { return w[3] + 1; }};
      case 5: return {"house of dog + x", [](const Solution& w) { return w[4] + 1 + w[6]; }};
      case 6: return {"x mod 2", [](const Solution& w) { return w[6] % 2; }};
      case 7: return {"abs(y - 1)", [](const Solution& w) { return std::abs(w[7] - 1); }};
      case 8:
        return {"count(x > y, house of cat = 2)",
                [](const Solution& w) { return (w[6] > w[7] ? 1 : 0) + (w[3] == 1 ? 1 : 0); }};
      default:
        return {"1000 * house of fish - y", [](const Solution& w) { return 1000 * (w[5] + 1) - w[7]; }};
    }
  }

  Spelled fact() {
    const auto [left, read_left] = quantity();
    const auto [right, read_right] = quantity();
    return {formatted("({} <= {})", left, right),
            [a = read_left, b = read_right](const Solution& w, auto&, auto&) { return a(w) <= b(w); }};
  }

  Spelled statement(int depth) {
    if (depth == 0) return fact();
    if (below(4) != 0) return knowledge(depth);
    const Spelled a = knowledge(depth);
    const Spelled b = statement(depth - 1);
    return {formatted("({} or {})", a.text, b.text),
            [=](auto&... at) { return a.value(at...) || b.value(at...); }};
  }

  Spelled knowledge(int depth) {
    const int agent = below(2);
    const bool past = below(4) == 0;
    const bool negated = below(3) != 0;
    const int form = below(4);
    const auto [name, read] = quantity();
    const Spelled inner =
        form >= 2 ? statement(depth - 1)
                  : Spelled{name, [read = read](const Solution& w, auto&, auto&) { return read(w); }};
    const std::array<std::string, 4> objects{"", " " + inner.text, " whether " + inner.text,
                                             " that " + inner.text};
    const std::array verbs{"knows", "doesn't know", "knew", "didn't know"};
    return {formatted("({} {}{})", agent == 0 ? "Ann" : "Bob", verbs[2 * past + negated], objects[form]),
            [=](const Solution& world, const Moment& now, const Moment& opening) {
              const Moment& then = past ? opening : now;
              const int wanted = form == 3 ? 1 : inner.value(world, then, opening);
              return negated != std::ranges::all_of(then.worlds, [&](const Solution& other) {
                       if (!look_alike(world, other, then.views[agent])) return true;
                       return form == 0 ? other == world : inner.value(other, then, opening) == wanted;
                     });
            }};
  }

 private:
  Random random_;
};

struct Dialogue {
  std::string text = declarations;
  std::vector<std::optional<SolutionCount>> remaining;
  Moment now{all_assignments(puzzle_from(declarations))};
  Moment opening;

  void let_see(int agent, const std::pair<std::string, Reading>& seen) {
    text += formatted("{} sees {}\n", agent == 0 ? "Ann" : "Bob", seen.first);
    now.views[agent].push_back(seen.second);
  }

  void apply(const Spelled& statement) {
    const Moment before = now;
    std::erase_if(now.worlds,
                  [&](const Solution& world) { return statement.value(world, before, opening) == 0; });
  }

  /// Ann must know whether it holds. Everyone hears which, and so sees that from now on.
  void reveal(const Spelled& statement) {
    text += formatted("Ann says whether {}\n", statement.text);
    const Reading answer = [statement, before = now, start = opening](const Solution& world) {
      return statement.value(world, before, start);
    };
    const Moment before = now;
    std::erase_if(now.worlds, [&](const Solution& world) {
      return std::ranges::any_of(before.worlds, [&](const Solution& other) {
        return look_alike(world, other, before.views[0]) && answer(world) != answer(other);
      });
    });
    for (std::vector<Reading>& view : now.views) view.push_back(answer);
    remaining.emplace_back(now.worlds.size());
  }

  void announce(const Spelled& statement, int times) {
    text +=
        times == 1 ? statement.text + "\n" : formatted("repeat {} times\n{}\nend\n", times, statement.text);
    for (int i = 0; i < times; ++i) {
      apply(statement);
      remaining.emplace_back(now.worlds.size());
    }
  }
};

Dialogue random_dialogue(int seed) {
  DialogueDrawer draw(seed);
  Dialogue dialogue;
  const Spelled clue = draw.fact();
  dialogue.text += clue.text + "\n";
  dialogue.apply(clue);
  for (const int agent : {0, 1, draw.below(2), draw.below(2)}) dialogue.let_see(agent, draw.quantity());
  dialogue.opening = dialogue.now;
  dialogue.announce(draw.knowledge(2), 1);
  for (int line = 0; line < 3 && !dialogue.now.worlds.empty(); ++line) {
    if (draw.below(3) == 0) dialogue.let_see(draw.below(2), draw.quantity());
    if (line == 0 && draw.below(4) == 0) dialogue.reveal(draw.statement(1));
    const Spelled statement = draw.statement(draw.below(3));
    dialogue.announce(statement, draw.below(4) == 0 ? 3 : 1);
  }
  return dialogue;
}

TEST(RandomDialogues, EveryWayOfLoweringAgreesWithPossibleWorlds) {
  using Method = DialogueOptions::Method;
  int with_solutions = 0;
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    const Dialogue dialogue = random_dialogue(seed);
    SCOPED_TRACE(dialogue.text);
    with_solutions += dialogue.now.worlds.empty() ? 0 : 1;
    const Puzzle puzzle = puzzle_from(dialogue.text);
    for (const DialogueOptions options : {DialogueOptions{Method::list, false, true},
                                          {Method::list, true, true},
                                          {Method::sat, false, true},
                                          {Method::diagram, false, true},
                                          {Method::diagram, true, true}}) {
      const PlayedDialogue played = play_dialogue(puzzle, {}, options);
      EXPECT_EQ(brute_force(played.puzzle), dialogue.now.worlds);
      EXPECT_EQ(count_dimacs_models(played.puzzle), dialogue.now.worlds.size());
      EXPECT_EQ(played.ran_out.has_value(), dialogue.now.worlds.empty());
      std::vector<std::optional<SolutionCount>> remaining(played.announcements.size());
      std::ranges::transform(played.announcements, remaining.begin(), &Announcement::remaining);
      EXPECT_EQ(remaining, dialogue.remaining);
    }
  }
  EXPECT_GT(with_solutions, 30);
}

}  // namespace
}  // namespace cluec
