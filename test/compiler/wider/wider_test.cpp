#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "compiler/relations.h"
#include "compiler/write_source.h"
#include "grammar/format.h"
#include "runtime/solve/solve.h"
#include "test/compiler/wider/inventor.h"
#include "test/support/puzzles.h"

namespace cluec::wider {
namespace {

using Digits = std::vector<int>;

struct Invented {
  explicit Invented(int seed) : random(seed), scene(random_scene(random)), inventor(scene, random) {
    clue = inventor.statement(2);
    scene.for_each_world([&](World& world) {
      if (clue.in(world)) solutions.push_back(world);
    });
  }

  std::string source(const std::string& questions = "") const {
    return scene.declarations() + inventor.definitions() + clue.text + "\n" + questions;
  }

  std::multiset<Digits> expected() const {
    std::multiset<Digits> all;
    const std::vector<Part> parts = scene.parts();
    for (const World& world : solutions) {
      Digits digits;
      for (const Part& part : parts)
        digits.insert(digits.end(), (world.*part.values).begin(), (world.*part.values).end());
      all.insert(digits);
    }
    return all;
  }

  Random random;
  Scene scene;
  Inventor inventor;
  Truth clue;
  std::vector<World> solutions;
};

VariableId variable_of(const Puzzle& puzzle, const Part& part, int index) {
  if (part.name == "guest") return puzzle.variable_of_item(puzzle.item_id(1, index));
  const auto family = std::ranges::find(puzzle.families, part.name, &Family::name);
  if (family != puzzle.families.end()) return puzzle.variable_of_unknown(family->first_unknown + index);
  return std::ranges::find(puzzle.unknowns, part.name, &Unknown::name)->variable;
}

std::multiset<Digits> solved(const Scene& scene, const std::string& source) {
  const PlayedPuzzle puzzle(puzzle_from(source));
  std::vector<VariableId> variables;
  for (const Part& part : scene.parts()) {
    for (int i = 0; i < part.count; ++i) variables.push_back(variable_of(puzzle, part, i));
  }
  std::multiset<Digits> all;
  for (const Solution& solution : listed_solutions(puzzle)) {
    Digits digits;
    for (const VariableId variable : variables) digits.push_back(solution[variable]);
    all.insert(digits);
  }
  return all;
}

TEST(WiderPuzzles, HaveTheSolutionsThatAnIndependentInterpreterFinds) {
  int telling = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Invented invented(seed);
    SCOPED_TRACE(invented.source());
    ASSERT_TRUE(solved(invented.scene, invented.source()) == invented.expected());
    ASSERT_EQ(solution_count(PlayedPuzzle(puzzle_from(invented.source())), {}).small(),
              invented.solutions.size());
    telling += invented.solutions.empty() ? 0 : 1;
  }
  EXPECT_GT(telling, 120);
}

TEST(WiderPuzzles, HaveOneDimacsModelForEachSolution) {
  for (int seed = 1000; seed < 1080; ++seed) {
    const Invented invented(seed);
    SCOPED_TRACE(invented.source());
    ASSERT_EQ(count_dimacs_models(PlayedPuzzle(puzzle_from(invented.source()))), invented.solutions.size());
  }
}

TEST(WiderPuzzles, MeanTheSameWhenWrittenBackAsSource) {
  for (int seed = 2000; seed < 2120; ++seed) {
    const Invented invented(seed);
    SCOPED_TRACE(invented.source());
    const std::string written = puzzle_source(puzzle_from(invented.source()));
    SCOPED_TRACE("written as\n" + written);
    ASSERT_TRUE(solved(invented.scene, written) == invented.expected());
    ASSERT_EQ(puzzle_source(puzzle_from(written)), written);
  }
}

/// Scatters spaces round the punctuation, and closes some lines with a full stop.
std::string untidied(const std::string& source, Random& random) {
  std::string text;
  for (const char letter : source) {
    if (letter == '\n' && random.below(3) == 0) text += " .";
    if (std::string_view(",:)").find(letter) != std::string_view::npos && random.below(3) == 0) text += ' ';
    text += letter;
    if ((letter == '(' || letter == ' ') && random.below(3) == 0) text += "  ";
  }
  return text;
}

std::string tidied(const std::string& text) {
  return format_puzzle(std::make_shared<Source>("p.lp", text), relation_spellings()).value.value_or("");
}

TEST(WiderPuzzles, MeanTheSameWhenFormatted) {
  for (int seed = 4000; seed < 4100; ++seed) {
    Invented invented(seed);
    const std::string untidy = untidied(invented.source(), invented.random);
    SCOPED_TRACE(untidy);
    const std::string tidy = tidied(untidy);
    ASSERT_EQ(tidy, tidied(invented.source()));
    ASSERT_EQ(tidied(tidy), tidy);
    ASSERT_TRUE(solved(invented.scene, tidy) == invented.expected());
  }
}

using Answers = std::vector<std::set<std::string>>;

std::set<std::string> truth_answer(bool holds) {
  return {holds ? "true" : "false"};
}

/// To `ask could(P), must(P), v, least(n), greatest(n)`. The last two pass over missing values.
Answers expected_answers(std::vector<World> worlds, const Truth& p, Type type, const Amount& v,
                         const Amount& n) {
  if (worlds.empty()) return Answers(5);
  std::set<bool> truths;
  std::set<std::string> values;
  std::set<int> numbers;
  for (World& world : worlds) {
    truths.insert(p.in(world));
    values.insert(name_of(type, v.in(world)));
    if (const Maybe number = n.in(world)) numbers.insert(*number);
  }
  const Maybe least = numbers.empty() ? std::nullopt : Maybe(*numbers.begin());
  const Maybe greatest = numbers.empty() ? std::nullopt : Maybe(*numbers.rbegin());
  return {truth_answer(truths.contains(true)),
          truth_answer(!truths.contains(false)),
          values,
          {name_of(Type::number, least)},
          {name_of(Type::number, greatest)}};
}

TEST(WiderPuzzles, AnswerQuestionsOverAllTheirSolutions) {
  for (int seed = 3000; seed < 3120; ++seed) {
    Invented invented(seed);
    if (invented.solutions.empty()) continue;
    Inventor& inventor = invented.inventor;
    const Truth p = inventor.statement(1);
    const Type type = inventor.value_type();
    Amount v = inventor.value(type, 1);
    // A member's bare name is the same in every solution, so it is no question.
    while (v.text == name_of(type, v.in(invented.solutions[0]))) v = inventor.value(type, 1);
    const Amount n = inventor.value(Type::number, 1);
    std::string line = "ask could(" + p.text + "), must(" + p.text + "), " + v.text + ", least(" + n.text +
                       "), greatest(" + n.text + ")";
    if (seed % 2 == 0) {
      const Truth condition = inventor.statement(0);
      line += " if " + condition.text;
      std::erase_if(invented.solutions, [&](World world) { return !condition.in(world); });
    }
    SCOPED_TRACE(invented.source(line));
    const PlayedPuzzle puzzle(puzzle_from(puzzle_source(puzzle_from(invented.source(line)))));
    Answers answers;
    for (const Answer& answer : solve(puzzle, {}).answers)
      answers.emplace_back(answer.possible.begin(), answer.possible.end());
    ASSERT_EQ(answers, expected_answers(invented.solutions, p, type, v, n));
  }
}

}  // namespace
}  // namespace cluec::wider
