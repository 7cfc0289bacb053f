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
  }

  Sandbox sandbox;
};

TEST_F(CommandLine, SolvesABareFile) {
  EXPECT_EQ(sandbox.cluec({"one.lp"}).out, "x = 3\n\nThis is the only solution.\n");
  EXPECT_EQ(sandbox.cluec({"--timeout", "9", "count", "one.lp"}).out, "1\n");
}

TEST_F(CommandLine, EveryHelpHasAnExampleAndEveryOptionIsInTheManual) {
  const std::string manual = read_file(project_path("docs/commands.md"));
  std::istringstream names(
      sandbox.shell("cluec --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\).*/\\1/p'").out);
  int commands = 0;
  for (std::string name; names >> name; ++commands) {
    const std::string help = sandbox.cluec({name, "--help"}).out;
    EXPECT_THAT(help, HasSubstr("Examples:\n  cluec ")) << name;
    std::istringstream options(sandbox.shell("grep -o -e '--[a-z-]*'", help).out);
    for (std::string option; options >> option;)
      EXPECT_NE(manual.find("`" + option + "`"), manual.npos) << name << " " << option;
  }
  EXPECT_GE(commands, 12);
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
        {"generate --title Winter", "--title needs --format html or --format markdown"},
        {"generate --format html --choices 3", "--choices does not go with a book"},
        {"generate --format html -o book.pdf", "print it as a PDF"},
        {"generate --format html -o one.lp", "would lose it"},
        {"count", "count needs FILE"},
        {"count one.lp two.lp", "`two.lp` is one too many"},
        {"count one.lp -o nowhere/out", "cannot write `nowhere/out`"}}) {
    const Outcome outcome = sandbox.shell(std::string("cluec ") + words);
    EXPECT_EQ(outcome.exit_code, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(CommandLine, GeneratesInOneCallTheBookThatRenderMakes) {
  const std::string generate = "cluec generate --size 3x2..4x3 --count 3 --seed 1";
  const std::string book = " --format markdown --title Winter --tables";
  const std::string made = sandbox.shell(generate + book).out;
  EXPECT_THAT(made, HasSubstr("# Winter"));
  EXPECT_EQ(made, sandbox.shell(generate + " | cluec render - --easiest-first" + book).out);
}

TEST_F(CommandLine, TakesAnyFileName) {
  EXPECT_EQ(
      sandbox.shell("cp one.lp '[a,b]'; cp one.lp ./--odd; cluec count '[a,b]'; cluec count -- --odd").out,
      "1\n1\n");
}

TEST_F(CommandLine, AClosedPipeEndsQuietly) {
  const Outcome outcome = sandbox.shell("env --default-signal=PIPE cluec solve huge.lp --all | head -1");
  EXPECT_EQ(outcome.out, "Solution 1\n");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(CommandLine, NeverTakesTheNextWordForAMissingValue) {
  for (const std::string words :
       {"--output= one.lp huge.lp", "-o --json one.lp", "-o -v one.lp", "-vo --all one.lp", "-o '' one.lp",
        "one.lp -o", "-o -- one.lp", "--assume= one.lp huge.lp"}) {
    const Outcome outcome = sandbox.shell("cluec solve " + words);
    EXPECT_EQ(outcome.exit_code, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr("needs a value")) << words;
    EXPECT_EQ(sandbox.shell("ls -A; head -1 one.lp").out, "huge.lp\none.lp\nunknown x: 1..3\n");
  }
  EXPECT_EQ(sandbox.shell("cluec count one.lp --assume '-x < 0' --output=--odd; cat ./--odd").out, "1\n");
}

TEST_F(CommandLine, ShowsWhatItIsDoingOnlyOnATerminal) {
  const std::string slow = "cluec solve huge.lp --all --timeout 2 -o /dev/null";
  EXPECT_THAT(sandbox.shell(slow).err, testing::Not(HasSubstr("\r")));
  if (sandbox.shell("script --version").exit_code != 0)
    GTEST_SKIP() << "util-linux's script is not installed";
  const std::string screen = sandbox.shell("TERM=xterm NO_COLOR=1 script -qc '" + slow + "' /dev/null").out;
  EXPECT_THAT(screen, HasSubstr("\rhuge.lp: listing the solutions ("));
  EXPECT_THAT(screen, HasSubstr("\r\x1b[Kerror: out of time"));
}

TEST_F(CommandLine, EscapesInJsonWhatCouldSteerATerminal) {
  const std::string title =
      "a\u009b\u202e\u2066\u200f\x7f"
      "é";
  sandbox.write("odd.lp", "puzzle \"" + title + "\"\nflag a\na\n");
  const std::string json = sandbox.cluec({"solve", "odd.lp", "--json"}).out;
  EXPECT_THAT(json, HasSubstr(R"("a\u009b\u202e\u2066\u200f\u007fé")"));
}

}  // namespace
}  // namespace cluec
