#include <gmock/gmock.h>
#include <unistd.h>

#include <set>
#include <sstream>

#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

class OutputFile : public testing::Test {
 protected:
  void SetUp() override {
    sandbox.write("one.lp", "unknown   x: 1..3\nx > 2\n");
    sandbox.write("huge.lp", "unknown a, b, c, d: 1..1000\n");
    sandbox.write("old.txt", "old\n");
  }

  void expect_nothing_written() {
    EXPECT_EQ(sandbox.read("old.txt"), "old\n");
    EXPECT_EQ(sandbox.shell("ls -A").out, "huge.lp\nold.txt\none.lp\n");
  }

  Sandbox sandbox;
};

TEST_F(OutputFile, NoCommandWritesOverAnyFileThatItReads) {
  sandbox.write("t.csv", "name,hat\nAnn,red\nBob,blue\n");
  sandbox.write("t.lp", "candidates from \"t.csv\"\nhat is red\n");
  sandbox.write("theme.lp",
                "positions seat: 1..3\ncategory guest: Ann, Bob, Cy\ncategory hat: red, blue, tan\n");
  sandbox.write("answer.json", R"({"grid": [], "unknowns": {"name": "Ann", "hat": "red"}})");
  sandbox.write("puzzles.jsonl", "{}\n");
  sandbox.write("replies.jsonl", "{}\n");
  sandbox.write("model", "UNSAT\n");
  const std::vector<std::pair<std::string, std::vector<std::string>>> calls{
      {"read old.txt", {"old.txt"}},
      {"solve one.lp t.lp", {"one.lp", "t.lp", "t.csv"}},
      {"solve - <t.lp", {"t.lp", "t.csv"}},
      {"check t.lp --json", {"t.lp", "t.csv"}},
      {"explain t.lp", {"t.lp", "t.csv"}},
      {"count t.lp", {"t.lp", "t.csv"}},
      {"verify t.lp answer.json", {"t.lp", "t.csv", "answer.json"}},
      {"dimacs t.lp", {"t.lp", "t.csv"}},
      {"decode t.lp model", {"t.lp", "t.csv", "model"}},
      {"score puzzles.jsonl replies.jsonl", {"puzzles.jsonl", "replies.jsonl"}},
      {"render t.lp", {"t.lp", "t.csv"}},
      {"strategy t.lp", {"t.lp", "t.csv"}},
      {"strategy t.csv", {"t.csv"}},
      {"fmt t.lp --check", {"t.lp", "t.csv"}},
      {"fmt t.lp", {"t.csv"}},
      {"generate t.lp --seed 1", {"t.csv"}},
      {"generate t.lp --seed 1 --format jsonl", {"t.lp"}},
      {"generate --size 3x2 --theme theme.lp --seed 1", {"theme.lp"}}};
  std::set<std::string> tried;
  for (const auto& [call, files] : calls) {
    tried.insert(call.substr(0, call.find(' ')));
    for (const std::string& file : files) {
      SCOPED_TRACE(testing::Message() << call << " -o " << file);
      const std::string before = sandbox.read(file);
      const Outcome outcome =
          sandbox.shell((testing::Message() << "cluec " << call << " -o ./" << file).GetString());
      EXPECT_EQ(outcome.exit_code, 2);
      EXPECT_THAT(outcome.err, HasSubstr("would lose it"));
      ASSERT_EQ(sandbox.read(file), before);
    }
  }
  std::istringstream names(
      sandbox.shell(R"(cluec --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')").out);
  for (std::string name; names >> name;) EXPECT_TRUE(tried.contains(name)) << name << " is not tried";
}

TEST_F(OutputFile, KnowsAnInputUnderAnotherName) {
  for (const std::string link : {"ln one.lp other", "ln -s one.lp other"}) {
    EXPECT_THAT(sandbox.shell(link + "; cluec count one.lp -o other; rm other").err,
                HasSubstr("would lose it"));
  }
}

TEST_F(OutputFile, AReportNeverReplacesAPuzzle) {
  EXPECT_THAT(sandbox.shell("cluec solve -o $UNSET *.lp").err, HasSubstr("`huge.lp` is a puzzle"));
  EXPECT_EQ(sandbox.shell("cluec count one.lp -o out.lp && cluec count one.lp -o out.lp").exit_code, 0);
}

TEST_F(OutputFile, APuzzleMayBeFinishedOrFormattedInPlace) {
  EXPECT_EQ(sandbox.shell("cluec generate huge.lp --seed 1 -o huge.lp && cluec count huge.lp").out, "1\n");
  EXPECT_EQ(sandbox.shell("cluec fmt one.lp -o one.lp && head -1 one.lp").out, "unknown x: 1..3\n");
}

TEST_F(OutputFile, WritesThroughAnOpenDescriptor) {
  for (const std::string ending : {"/dev/stderr 2>>log", "/dev/fd/1 >>log", "/dev/stdout >>log",
                                   "/proc/self/fd/5 5>>log", "link 2>>log"}) {
    EXPECT_EQ(
        sandbox.shell("ln -sf /dev/stderr link; echo old >log; cluec count one.lp -o " + ending + "; cat log")
            .out,
        "old\n1\n")
        << ending;
  }
  EXPECT_EQ(sandbox.shell("{ echo a; cluec count one.lp -o /dev/fd/1; echo b; } >log; cat log").out,
            "a\n1\nb\n");
  EXPECT_EQ(sandbox.shell("cluec count one.lp -o /dev/fd/77").exit_code, 2);
}

TEST_F(OutputFile, ReplacesAFileThroughALinkAndKeepsItsMode) {
  sandbox.shell("chmod 640 old.txt; ln -s old.txt link; cluec count one.lp -o link");
  EXPECT_EQ(sandbox.shell("stat -c %a old.txt; cat old.txt").out, "640\n1\n");
}

TEST_F(OutputFile, KeepsHardLinksTogetherWhetherTheFileShrinksOrGrows) {
  EXPECT_EQ(sandbox.shell("ln one.lp twin; cluec fmt one.lp; cat twin").out, "unknown x: 1..3\nx > 2\n");
  EXPECT_EQ(sandbox.shell("ln old.txt new.txt; cluec count huge.lp -o old.txt; cat new.txt").out,
            "1000000000000\n");
}

TEST_F(OutputFile, KeepsTheOwner) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(
      sandbox.shell("chown 1234:4321 one.lp; cluec fmt one.lp; stat -c %u:%g one.lp; head -1 one.lp").out,
      "1234:4321\nunknown x: 1..3\n");
}

TEST_F(OutputFile, RefusesALinkThatLoops) {
  const Outcome outcome =
      sandbox.shell("ln -s b a; ln -s a b; cluec count one.lp -o a; echo $?; readlink a b");
  EXPECT_EQ(outcome.out, "2\nb\na\n");
  EXPECT_THAT(outcome.err, HasSubstr("cannot write `a`"));
}

TEST_F(OutputFile, BadInputLeavesTheOldFile) {
  for (const std::string command :
       {"solve", "count", "check", "explain", "dimacs", "render", "generate", "strategy", "fmt"}) {
    EXPECT_EQ(sandbox.cluec({command, "missing.lp", "-o", "old.txt"}).exit_code, 2) << command;
    expect_nothing_written();
  }
  EXPECT_THAT(sandbox.shell("cluec solve one.lp missing.lp -o old.txt").err,
              HasSubstr("nothing was written to `old.txt`"));
}

TEST_F(OutputFile, ARefusalLeavesTheOldFileButAVerdictReplacesIt) {
  const std::string none = "flag a\na\nnot a\n";
  for (const std::string call : {"dimacs - --other", "render -", "generate -"}) {
    EXPECT_EQ(sandbox.shell("cluec " + call + " -o old.txt", none).exit_code, 1) << call;
    expect_nothing_written();
  }
  EXPECT_EQ(sandbox.shell("cluec solve - -o old.txt", none).exit_code, 1);
  EXPECT_THAT(sandbox.read("old.txt"), HasSubstr("There is no solution"));
}

TEST_F(OutputFile, ATimeoutLeavesTheOldFile) {
  EXPECT_EQ(sandbox.shell("cluec solve huge.lp --all --timeout 0.1 -o old.txt").exit_code, 3);
  expect_nothing_written();
}

TEST_F(OutputFile, AnInterruptLeavesTheOldFile) {
  EXPECT_EQ(sandbox.shell("timeout -s INT 0.3 cluec solve huge.lp --all -o old.txt").exit_code, 124);
  expect_nothing_written();
}

TEST_F(OutputFile, AFullDiskIsReported) {
  EXPECT_THAT(sandbox.shell("ulimit -f 8; cluec solve huge.lp --all -o old.txt").err,
              HasSubstr("cannot write `old.txt`"));
  expect_nothing_written();
  const Outcome full = sandbox.shell("cluec solve one.lp >/dev/full");
  EXPECT_EQ(full.exit_code, 2);
  EXPECT_THAT(full.err, HasSubstr("No space left"));
}

}  // namespace
}  // namespace cluec
