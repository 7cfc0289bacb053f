#include <gmock/gmock.h>

#include <sstream>

#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
 protected:
  void SetUp() override {
    sandbox.write("one.lp", "unknown x: 1..3\nx > 2\n");
    sandbox.write("huge.lp", "unknown a, b, c, d: 1..1000\n");
    sandbox.write("old.txt", "old\n");
  }

  void expect_nothing_written() {
    EXPECT_EQ(sandbox.read("old.txt"), "old\n");
    EXPECT_EQ(sandbox.shell("ls -A").out, "huge.lp\nold.txt\none.lp\n");
  }

  Sandbox sandbox;
};

TEST_F(CommandLine, SolvesABareFile) {
  EXPECT_EQ(sandbox.cluec({"one.lp"}).out, "x = 3\n\nThis is the only solution.\n");
  EXPECT_EQ(sandbox.cluec({"--timeout", "9", "count", "one.lp"}).out, "1\n");
}

TEST_F(CommandLine, EveryHelpHasAnExample) {
  std::istringstream names(
      sandbox.shell("cluec --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\).*/\\1/p'").out);
  int commands = 0;
  for (std::string name; names >> name; ++commands) {
    EXPECT_THAT(sandbox.cluec({name, "--help"}).out, HasSubstr("Examples:\n  cluec ")) << name;
  }
  EXPECT_EQ(commands, 11);
}

TEST_F(CommandLine, ExplainsBadUsage) {
  for (const auto& [words, message] :
       {std::pair("slove one.lp", "did you mean `solve`?"),
        {"solve one.lp --jsno", "did you mean `--json`?"},
        {"solve one.lp --limit -1", "--limit needs a whole number from 1 up, not `-1`"},
        {"solve one.lp --limit", "--limit needs a value"},
        {"solve one.lp --limit 2 --limit 3", "only once"},
        {"solve one.lp --timeout nan", "positive number of seconds"},
        {"render one.lp --format htm", "did you mean `html`?"},
        {"count", "count needs FILE"},
        {"count one.lp two.lp", "`two.lp` is one too many"},
        {"count one.lp -o nowhere/out", "cannot write `nowhere/out`"}}) {
    const Outcome outcome = sandbox.shell(std::string("cluec ") + words);
    EXPECT_EQ(outcome.exit_code, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(CommandLine, TakesAnyFileName) {
  EXPECT_EQ(
      sandbox.shell("cp one.lp '[a,b]'; cp one.lp ./--odd; cluec count '[a,b]'; cluec count -- --odd").out,
      "1\n1\n");
}

TEST_F(CommandLine, ReplacesAFileThroughALinkAndKeepsItsMode) {
  EXPECT_EQ(sandbox
                .shell("chmod 640 old.txt; ln -s old.txt link; cluec count one.lp -o link; stat -c %a "
                       "old.txt; cat old.txt")
                .out,
            "640\n1\n");
}

TEST_F(CommandLine, BadInputLeavesTheOldFile) {
  for (const std::string command :
       {"solve", "count", "check", "explain", "dimacs", "render", "generate", "strategy"}) {
    EXPECT_EQ(sandbox.cluec({command, "missing.lp", "-o", "old.txt"}).exit_code, 2) << command;
    expect_nothing_written();
  }
}

TEST_F(CommandLine, ATimeoutLeavesTheOldFile) {
  EXPECT_EQ(sandbox.shell("cluec solve huge.lp --all --timeout 0.1 -o old.txt").exit_code, 3);
  expect_nothing_written();
}

TEST_F(CommandLine, AnInterruptLeavesTheOldFile) {
  EXPECT_EQ(sandbox.shell("timeout -s INT 0.3 cluec solve huge.lp --all -o old.txt").exit_code, 124);
  expect_nothing_written();
}

TEST_F(CommandLine, AFullDiskIsReported) {
  EXPECT_THAT(sandbox.shell("ulimit -f 8; cluec solve huge.lp --all -o old.txt").err,
              HasSubstr("cannot write `old.txt`"));
  expect_nothing_written();
  const Outcome full = sandbox.shell("cluec solve one.lp >/dev/full");
  EXPECT_EQ(full.exit_code, 2);
  EXPECT_THAT(full.err, HasSubstr("No space left"));
}

TEST_F(CommandLine, AClosedPipeEndsQuietly) {
  const Outcome outcome = sandbox.shell("env --default-signal=PIPE cluec solve huge.lp --all | head -1");
  EXPECT_EQ(outcome.out, "Solution 1\n");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(CommandLine, WillNotWriteOverTheFileThatItReads) {
  for (const char* command : {"solve", "check", "render", "dimacs", "explain", "strategy"}) {
    const Outcome outcome = sandbox.cluec({command, "one.lp", "-o", "./one.lp"});
    EXPECT_EQ(outcome.exit_code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("would lose it"));
  }
  EXPECT_EQ(sandbox.shell("cluec generate huge.lp --seed 1 -o huge.lp && cluec count huge.lp").out, "1\n");
}

}  // namespace
}  // namespace cluec
