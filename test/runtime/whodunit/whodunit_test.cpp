#include "runtime/generate/whodunit.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "grammar/text/formatted.h"
#include "runtime/generate/whodunit_inquiry.h"
#include "runtime/report/whodunit_report.h"
#include "runtime/words/phrasebook.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Whodunit generated(const WhodunitOptions& options, int seed = 1, const Context& context = {}) {
  static const Theme manor = *load_theme("manor").value;
  Random random(seed);
  return generate_whodunit(options, manor, random, context);
}

template <class Row>
bool could_name(const std::vector<Row>& remaining, const Row& culprit, int witness) {
  return std::ranges::count_if(remaining, [&](const Row& row) { return row[witness] == culprit[witness]; }) ==
         1;
}

template <class Row>
void hear(std::vector<Row>& remaining, std::size_t witness, bool knows) {
  const std::vector<Row> before = remaining;
  std::erase_if(remaining, [&](const Row& row) { return could_name(before, row, witness) != knows; });
}

/// Works through the text of an `.lp` whodunit, with none of the compiler.
struct Reader {
  using Row = std::vector<std::string>;

  explicit Reader(const std::string& source) {
    std::istringstream text(source);
    for (std::string line; std::getline(text, line);) {
      if (line.starts_with("  ")) read_suspect(line);
      if (const std::size_t at = line.find(" sees "); at != std::string::npos) {
        witnesses.push_back(line.substr(0, at));
      } else if (line.find(" as \"") != std::string::npos && !line.starts_with("ask ")) {
        read_speech(line);
      }
    }
  }

  void read_suspect(const std::string& line) {
    std::istringstream cells(line.substr(1));
    Row& row = remaining.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) row.push_back(cell.substr(1));
    suspects.insert(row);
  }

  void read_speech(const std::string& line) {
    const auto speaker =
        std::ranges::find_if(witnesses, [&](const auto& name) { return line.starts_with(name + " "); });
    const bool knows = line.starts_with(*speaker + " knows");
    EXPECT_EQ(knows, line.find("don't") == std::string::npos) << line;
    hear(remaining, speaker - witnesses.begin(), knows);
    if (knows) knowers.insert(*speaker);
    ++lines;
  }

  std::set<Row> suspects;
  std::vector<Row> remaining;
  std::vector<std::string> witnesses;
  std::set<std::string> knowers;
  int lines = 0;
};

Reader::Row culprit_of(const Whodunit& whodunit) {
  Reader::Row row;
  for (std::size_t i = 0; i < whodunit.solution.size(); ++i)
    row.push_back(whodunit.puzzle.unknowns[i].values->at(whodunit.solution[i]).name);
  return row;
}

void expect_sound(const WhodunitOptions& options, int seed) {
  const Whodunit whodunit = generated(options, seed);
  SCOPED_TRACE(whodunit.source);
  const Reader reader(whodunit.source);
  EXPECT_THAT(reader.remaining, testing::ElementsAre(culprit_of(whodunit)));
  EXPECT_EQ(reader.knowers.size(), options.sizes.size());
  EXPECT_GE(reader.lines, options.least_lines);
  EXPECT_EQ(std::ssize(reader.suspects), options.suspects.value_or(reader.suspects.size()));
  for (std::size_t i = 0; i < options.sizes.size(); ++i)
    EXPECT_LE(whodunit.puzzle.unknowns[i].values->size(), options.sizes[i]);
}

TEST(Whodunit, TheReaderAndEveryWitnessCanNameTheCulprit) {
  const std::vector<WhodunitOptions> requests{{.sizes = {2, 2}},
                                              {.sizes = {5, 5, 5}},
                                              {.sizes = {7, 5, 6, 4}},
                                              {.sizes = {5, 5, 5}, .suspects = 13},
                                              {.sizes = {5, 5, 5}, .least_lines = 12},
                                              {.sizes = {15, 15}},
                                              {.sizes = {5, 5, 5}, .suspects = 40},
                                              {.sizes = std::vector(14, 4)}};
  for (const WhodunitOptions& options : requests) {
    for (int seed = 0; seed < 6; ++seed) expect_sound(options, seed);
  }
}

TEST(Whodunit, ReachesTheLargestSize) {
  EXPECT_EQ(generated({.sizes = std::vector(63, 100), .suspects = 5}).solution.size(), 63);
}

TEST(Whodunit, TheSeedDecidesTheStory) {
  const WhodunitOptions options{.sizes = {5, 5, 5}};
  EXPECT_EQ(tale_text(generated(options, 7).tale), tale_text(generated(options, 7).tale));
  EXPECT_NE(tale_text(generated(options, 7).tale), tale_text(generated(options, 8).tale));
}

TEST(Whodunit, TheStoryHasEverySuspectAndTheTranscriptInOrder) {
  const Whodunit whodunit = generated({.sizes = {5, 5, 5}});
  for (const Reader::Row& suspect : Reader(whodunit.source).suspects) {
    for (const std::string& cell : suspect) EXPECT_THAT(tale_text(whodunit.tale), HasSubstr(cell));
  }
  std::string transcript;
  int number = 0;
  for (const Statement& statement : whodunit.puzzle.statements) {
    if (!statement.observer) transcript += formatted("{}. {}\n", ++number, statement.wording);
  }
  EXPECT_THAT(tale_text(whodunit.tale), HasSubstr("\n\n" + transcript + "\nAnswer with the thief's name, "));
}

TEST(Whodunit, KeepsItsStoryAndQuestionWhenRendered) {
  const Whodunit whodunit = generated({.sizes = {5, 5, 5}});
  EXPECT_THAT(Sandbox().cluec({"render", "-", "--format", "text"}, whodunit.source).out,
              testing::AllOf(HasSubstr(whodunit.tale.story), HasSubstr("may share a first name"),
                             HasSubstr("Who stole the")));
}

TEST(Whodunit, VariesItsWitnesses) {
  std::set<std::string> names;
  for (int seed = 0; seed < 8; ++seed) {
    for (const std::string& name : generated({.sizes = {3, 3}}, seed).tale.witnesses) names.insert(name);
  }
  EXPECT_GT(names.size(), 8U);
}

TEST(Whodunit, TakesAWritersThemeAndNamesNoWitnessAfterASuspect) {
  const Sandbox sandbox;
  std::vector<std::string> people;
  for (const std::string_view name : words::phrasebook().words("tale.names")) people.emplace_back(name);
  sandbox.write("t.lp",
                "category cook: " + joined(people, ", ") + "\ncategory \"a \\\"hat\\\"\": 101..154\n");
  const Outcome outcome =
      sandbox.shell("cluec generate --dialogue --size 54x2 --theme t.lp --seed 1 | tee case.lp");
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("the thief's cook"), HasSubstr("Witness 1")));
  EXPECT_EQ(sandbox.shell("cluec solve case.lp").exit_code, 0);
}

TEST(Whodunit, RefusesWhatCannotBeDone) {
  EXPECT_THROW(generated({.sizes = {5}}), LimitExceeded);
  EXPECT_THROW(generated({.sizes = {5, 1}}), LimitExceeded);
  EXPECT_THROW(generated({.sizes = {101, 5}}), LimitExceeded);
  EXPECT_THROW(generated({.sizes = {5, 5}, .suspects = 1}), LimitExceeded);
  EXPECT_THAT(
      [] {
        generated({.sizes = {3, 3}, .suspects = 10});
      },
      ThrowsMessage<CannotBeMet>(HasSubstr("only 9 different")));
  EXPECT_THAT(
      [] {
        generated({.sizes = {3, 3}, .least_lines = 50});
      },
      ThrowsMessage<CannotBeMet>(HasSubstr("fewer lines")));
  EXPECT_THAT(
      [] {
        generated({.sizes = {3, 3}, .suspects = 9});
      },
      ThrowsMessage<CannotBeMet>(HasSubstr("number of suspects")));
}

TEST(Whodunit, StopsWhenTimeIsUp) {
  const Context expired{.deadline = Context::Clock::now()};
  EXPECT_THROW(generated({.sizes = {9, 9}, .least_lines = 15}, 1, expired), OutOfTime);
  EXPECT_THROW(survey_whodunits({.sizes = {5, 5}}, 10, 1, expired), OutOfTime);
}

/// The survey's trials, played by the letter of the rules.
Survey plain_survey(const WhodunitOptions& options, int trials, int seed) {
  const std::size_t witnesses = options.sizes.size();
  Survey survey{.knowers = std::vector<std::uint64_t>(witnesses + 1),
                .turns = std::vector<std::uint64_t>(16)};
  for (int trial = 0; trial < trials; ++trial) {
    Random random(seed, trial);
    std::vector<Suspect> remaining = draw_suspects(options, random);
    const Suspect culprit = random.pick(remaining);
    for (std::size_t turn = 0;; ++turn) {
      std::size_t knowers = 0;
      for (std::size_t witness = 0; witness < witnesses; ++witness)
        knowers += could_name(remaining, culprit, witness) ? 1 : 0;
      if (knowers == witnesses) ++survey.turns[turn];
      if (knowers == witnesses || turn == 15) {
        ++survey.knowers[knowers];
        break;
      }
      hear(remaining, turn % witnesses, could_name(remaining, culprit, turn % witnesses));
    }
  }
  return survey;
}

TEST(Survey, AgreesWithPlayingEveryTurn) {
  for (const WhodunitOptions& options :
       {WhodunitOptions{.sizes = {5, 5, 5}}, {.sizes = {7, 5, 6, 4}, .suspects = 12}}) {
    const Survey survey = survey_whodunits(options, 300, 3, {});
    const Survey plain = plain_survey(options, 300, 3);
    EXPECT_EQ(survey.knowers, plain.knowers);
    EXPECT_EQ(survey.turns, plain.turns);
    EXPECT_EQ(survey.solved, plain.knowers.back());
  }
}

TEST(Survey, AboutAQuarterOfFiveByThreeStoriesWorkOut) {
  const Survey survey = survey_whodunits({.sizes = {5, 5, 5}}, 50'000, 1, {});
  EXPECT_NEAR(static_cast<double>(survey.solved) / 50'000, 0.2605, 0.007);
}

TEST(Survey, ReportsAsTextAndJson) {
  const Survey survey{.trials = 8, .solved = 2, .knowers = {4, 2, 2}, .turns = {0, 2}};
  EXPECT_EQ(survey_json(survey).dump(),
            R"({"trials":8,"solved":2,"knowers":{"0":4,"1":2,"2":2},"turns":{"0":0,"1":2}})");
  EXPECT_THAT(survey_text(survey), HasSubstr("Solved: 2 of 8 trials (25.00%)"));
  EXPECT_THAT(survey_text(survey), HasSubstr("   1  2   25.00%  " + std::string(20, '#') + "\n"));
}

TEST(Whodunit, SaysTooOnlyAfterSomeoneWhoKnows) {
  const Outcome outcome = Sandbox().shell(
      "cluec generate --dialogue --size 4x3 --seed 1 --count 100 --format text | grep -B1 'know too'");
  EXPECT_THAT(outcome.out, testing::HasSubstr("I know too."));
  EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("don't")));
}

}  // namespace
}  // namespace cluec
