#include <gmock/gmock.h>

#include <atomic>
#include <map>
#include <sstream>

#include "grammar/text/formatted.h"
#include "runtime/cli/generate_stream.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::StartsWith;

constexpr const char* endless = "cluec generate --seed 1 --count 100000000 --format jsonl";

/// Fails on a line that is cut short.
std::vector<Json> records_of(const std::string& text) {
  EXPECT_TRUE(text.empty() || text.back() == '\n');
  std::vector<Json> records;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) records.push_back(json_from(line));
  return records;
}

TEST(OrderedStream, DeliversInOrderAndNeverRunsFarAhead) {
  std::atomic<std::uint64_t> delivered = 0;
  std::string all;
  std::string expected;
  for (int i = 0; i < 5000; ++i) expected += formatted("{} ", i);
  const auto make = [&](std::uint64_t index) {
    EXPECT_LT(index, delivered + 1000);
    return OrderedStream::Piece{formatted("{} ", index)};
  };
  OrderedStream{5000, 3, make,
                [&](std::string_view text, std::uint64_t done) {
                  all += text;
                  delivered = done;
                }}
      .run();
  EXPECT_EQ(all, expected);
}

TEST(OrderedStream, StopsAtTheFirstFailure) {
  std::string all;
  const auto make = [](std::uint64_t index) -> OrderedStream::Piece {
    if (index >= 3) throw std::runtime_error(std::to_string(index));
    return {"x"};
  };
  const OrderedStream stream{1'000'000, 4, make, [&](std::string_view text, std::uint64_t) { all += text; }};
  EXPECT_THAT([&] { stream.run(); }, testing::ThrowsMessage<std::runtime_error>("3"));
  EXPECT_EQ(all, "xxx");
}

TEST(OrderedStream, MakesAnotherPieceForEachThatIsTurnedDown) {
  for (const std::uint64_t count : {1, 200}) {
    std::string all;
    OrderedStream{count, 3,
                  [](std::uint64_t index) {
                    return OrderedStream::Piece{std::to_string(index % 10), index};
                  },
                  [&](std::string_view text, std::uint64_t) { all += text; },
                  [](std::uint64_t key) { return key % 10 == 7; }}
        .run();
    EXPECT_EQ(all, std::string(count, '7'));
  }
}

class GenerateCommand : public testing::Test {
 protected:
  Outcome generate(const std::string& words) const { return sandbox.shell("cluec generate " + words); }

  Sandbox sandbox;
};

TEST_F(GenerateCommand, ShowsTheSeedThatItChose) {
  const Outcome first = generate("");
  ASSERT_THAT(first.err, StartsWith("note: using --seed "));
  const Outcome again = generate(first.err.substr(first.err.find("--seed")));
  EXPECT_EQ(again.out, first.out);
  EXPECT_EQ(again.err, "");
}

TEST_F(GenerateCommand, TheNumberOfJobsChangesNothing) {
  const Outcome one = generate("--seed 3 --count 300 --size 4x3 --jobs 1");
  EXPECT_EQ(one.exit_code, 0);
  EXPECT_EQ(generate("--seed 3 --count 300 --size 4x3 --jobs 5").out, one.out);
}

TEST_F(GenerateCommand, UsesOnlyTheCoresThatItIsAllowed) {
  if (sandbox.shell("taskset -c 0 true").exit_code != 0) GTEST_SKIP() << "needs taskset";
  EXPECT_THAT(sandbox.shell("taskset -c 0 cluec generate --seed 1 -v").err, HasSubstr("--jobs 1\n"));
}

TEST_F(GenerateCommand, DoesWithoutThreadsThatCannotStart) {
  // Each thread's stack would be larger than all the memory allowed.
  const std::string limited = "ulimit -s 4000000 && ulimit -v 2000000 && cluec ";
  if (sandbox.shell(limited + "--version").exit_code != 0) GTEST_SKIP() << "cannot run within these limits";
  const Outcome outcome = sandbox.shell(limited + "generate --seed 1 --size 3x2 --count 5 --jobs 4");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.out, generate("--seed 1 --size 3x2 --count 5").out);
}

TEST_F(GenerateCommand, NeverWritesOverWhatItReadsExceptToFinishIt) {
  const std::map<std::string, std::string> files{{"theme.lp", "category who: Ann, Bob, Cy\n"},
                                                 {"t.csv", "x,y\n1,a\n1,b\n2,a\n"},
                                                 {"p.lp", "candidates from \"t.csv\"\n"}};
  for (const auto& [name, text] : files) sandbox.write(name, text);
  for (const char* words : {"--size 3x1 --theme theme.lp -o theme.lp", "p.lp -o t.csv",
                            "p.lp --format jsonl -o p.lp", "p.lp --count 2 -o p.lp"}) {
    EXPECT_EQ(generate(words).exit_code, 2) << words;
    for (const auto& [name, text] : files) EXPECT_EQ(sandbox.read(name), text) << words;
  }
}

TEST_F(GenerateCommand, ShardsFromGnuParallelAddUpToTheSingleRun) {
  if (sandbox.shell("parallel --version | grep -q GNU").exit_code != 0) GTEST_SKIP() << "needs GNU parallel";
  for (const std::string options :
       {"--seed 5 --format jsonl", "--seed 5", "--seed 5 --dialogue --format text"}) {
    const Outcome shards = sandbox.shell(formatted(
        "PARALLEL_HOME=$PWD parallel --keep-order cluec generate {} --jobs 1 --count 4 --start ::: 0 4 8",
        options));
    EXPECT_EQ(shards.exit_code, 0) << shards.err;
    EXPECT_EQ(shards.out, generate(options + " --count 12").out);
  }
}

TEST_F(GenerateCommand, AJsonLineHoldsThePuzzleAndItsSolution) {
  sandbox.write("loose.lp", "positions house: 1..3\ncategory who: Ann, Bob, Cy\n");
  for (const std::string mode :
       {"--size 4x3", "--dialogue", "--liars --spies 1", "--mystery --size 3x2", "loose.lp"}) {
    const Json record = records_of(generate(mode + " --seed 1 --start 7 --format jsonl").out).at(0);
    EXPECT_THAT(record.fields(), ElementsAre(Key("id"), Key("lp"), Key("text"), Key("solution"),
                                             Key("question"), Key("answer"), Key("key")));
    EXPECT_EQ(record["id"].text(), "7");
    const Json solved = json_from(sandbox.cluec({"solve", "-", "--json"}, record["lp"].text()).out);
    EXPECT_EQ(solved["solutions"].dump(), "[" + record["solution"].dump() + "]");
  }
}

TEST_F(GenerateCommand, TheGradeAndStepsAreThoseOfExplain) {
  for (const std::string mode :
       {"--size 4x3 --grade", "--size 4x3 --difficulty medium", "--dialogue --grade"}) {
    const Json record = records_of(generate(mode + " --seed 1 --steps --format jsonl").out).at(0);
    const Json explained = json_from(sandbox.cluec({"explain", "-", "--json"}, record["lp"].text()).out);
    EXPECT_EQ(record["difficulty"].text(), explained["difficulty"].text());
    EXPECT_EQ(record["steps"].dump(), explained["steps"].dump());
  }
}

TEST_F(GenerateCommand, CompletesAFileWhoseTableLiesBesideIt) {
  const Outcome outcome = sandbox.shell(R"(mkdir sub && printf 'x,y\n1,a\n1,b\n2,a\n' > sub/t.csv &&
    echo 'candidates from "t.csv"' > sub/p.lp && cluec generate sub/p.lp --seed 1 -o sub/p.lp &&
    cluec solve sub/p.lp)");
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
}

TEST_F(GenerateCommand, AContradictoryFileGetsTheConflictReport) {
  const Outcome outcome = generate(sandbox.write("bad.lp", "unknown x: 1..9\nx > 5\nx != 7\nx < 3\n"));
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err,
              testing::AllOf(HasSubstr("x > 5"), HasSubstr("x < 3"), testing::Not(HasSubstr("x != 7"))));
}

TEST_F(GenerateCommand, TheSurveyPrintsJson) {
  EXPECT_EQ(json_from(generate("--dialogue --size 4,3,5 --survey 50 --seed 1 --json").out)["trials"].text(),
            "50");
}

TEST_F(GenerateCommand, BadUsageExitsWithTwoAndWritesNothing) {
  sandbox.write("p.lp", "unknown x: 1..3\n");
  for (const char* words : {"--size 5",
                            "--size 1x3",
                            "--size 5x0",
                            "--size 5x4x3",
                            "--size 65x2",
                            "--size 5,4",
                            "--size -5x4",
                            "--size 99999999999x2",
                            "--clues nonsense",
                            "--clues ''",
                            "--jobs 0",
                            "--count -1",
                            "--steps",
                            "--json",
                            "--lines 3",
                            "--survey 5",
                            "--theme nowhere",
                            "--dialogue --clues at",
                            "--dialogue --size 5,,3",
                            "p.lp --size 3x3",
                            "p.lp --dialogue",
                            "--size 6x6..3x3",
                            "--size 3x3..",
                            "--size 3x3..4x4..5x5",
                            "--difficulty easy,",
                            "--choices 1",
                            "--choices 6",
                            "--split dev",
                            "--language xx",
                            "--spies 1",
                            "--liars --size 1",
                            "--liars --size 4x3",
                            "--liars --spies 9",
                            "--liars --mystery",
                            "--mystery --size 2x2",
                            "--dialogue --survey 5 --size 3x3..4x4",
                            "p.lp --split test",
                            "missing.lp"}) {
    const Outcome outcome = generate(words);
    EXPECT_EQ(outcome.exit_code, 2) << words;
    EXPECT_EQ(outcome.out, "") << words;
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("error"), testing::Not(HasSubstr("fault")))) << words;
  }
}

TEST_F(GenerateCommand, RequestsThatCannotBeMetExitWithOne) {
  for (const char* words :
       {"--clues same", "--size 2x1 --difficulty hard", "--size 13x2 --difficulty expert"}) {
    EXPECT_EQ(generate(words).exit_code, 1) << words;
  }
}

TEST_F(GenerateCommand, RunningOutOfTimeLeavesWholePuzzlesAndTheOldFile) {
  const Outcome streamed = sandbox.shell(formatted("{} --timeout 0.1", endless));
  EXPECT_EQ(streamed.exit_code, 3);
  int number = 0;
  for (const Json& record : records_of(streamed.out))
    EXPECT_EQ(record["id"].text(), std::to_string(number++));

  sandbox.write("old", "kept");
  EXPECT_EQ(sandbox.shell(formatted("{} --timeout 0.1 -o old", endless)).exit_code, 3);
  EXPECT_EQ(sandbox.read("old"), "kept");
}

TEST_F(GenerateCommand, AnInterruptLetsTheWriteInHandFinish) {
  // Taking one byte shows that a write has begun, and the pipe is too small for all of it.
  const Outcome outcome = sandbox.shell(formatted(R"(mkfifo pipe; {} --size 8x8 --jobs 2 > pipe & exec 3< pipe
    dd bs=1 count=1 status=none <&3; kill -TERM $!; cat <&3; wait $!)",
                                                  endless));
  EXPECT_EQ(outcome.exit_code, 143);
  EXPECT_FALSE(records_of(outcome.out).empty());
}

TEST_F(GenerateCommand, AnInterruptEndsTheRunEvenIfNobodyReads) {
  const Outcome outcome = sandbox.shell(formatted(
      "mkfifo pipe; {} > pipe & exec 3< pipe; read -n 1 <&3; sleep 0.3; kill -TERM $!; wait $!", endless));
  EXPECT_EQ(outcome.exit_code, 143);
}

TEST_F(GenerateCommand, AClosedPipeEndsTheRunQuietly) {
  const Outcome outcome = sandbox.shell(formatted("{} | head -n 2", endless));
  EXPECT_EQ(records_of(outcome.out).size(), 2U);
  EXPECT_EQ(outcome.err, "");
}

TEST(GeneratedOutput, AsksWhatOnlyItsLevelCanAnswer) {
  const Outcome outcome = Sandbox().shell(
      "for seed in $(seq 20); do cluec generate --size 4x2 --difficulty hard --seed $seed --format text "
      "--steps"
      " | grep -q Suppose || echo $seed; done");
  EXPECT_EQ(outcome.out + outcome.err, "");
}

TEST(GeneratedOutput, CitesCluesByTheNumbersThatItPrints) {
  const std::string loose =
      "positions house: 1..3\ncategory name: Ann, Bob, Cy\nAnn is_left_of Bob\nCy is not 3\n";
  const std::string text =
      Sandbox().cluec({"generate", "-", "--seed", "1", "--format", "text", "--steps"}, loose).out;
  EXPECT_THAT(text, testing::ContainsRegex("[Cc]lue 1"));
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("[Ll]ine [0-9]")));
}

TEST(GeneratedOutput, DoesNotSimplyTellALockCode) {
  const std::string lock = "unknown code: 100..999\nexpect code = 472\nask code\n";
  for (const char* seed : {"1", "2", "3"}) {
    const Puzzle puzzle = puzzle_from(Sandbox().cluec({"generate", "-", "--seed", seed}, lock).out);
    EXPECT_GT(puzzle.statements.size(), 1U) << seed;
  }
}

TEST(GeneratedOutput, SpellsThousandsAsTheThemeDoes) {
  const Sandbox sandbox;
  sandbox.write("theme.lp", "category price: $1,000, $1,200, $1,400\ncategory name: Ann, Bob, Cy\n");
  EXPECT_THAT(sandbox.shell("cluec generate --theme theme.lp --size 3x1 --seed 1 | cluec solve -").out,
              testing::HasSubstr("$1,200"));
}

}  // namespace
}  // namespace cluec
