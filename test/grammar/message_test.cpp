#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <utility>

#include "grammar/advice.h"
#include "outline.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

/// In the snapshot, the lines of a puzzle start with "> ", its messages follow, and a blank line ends the
/// case.
std::string replay(const std::string& snapshot) {
  std::istringstream lines(snapshot + "\n");
  std::string replayed;
  std::string puzzle;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("> ")) {
      puzzle += line.substr(2) + "\n";
      replayed += line + "\n";
    } else if (line.empty() && !puzzle.empty()) {
      replayed += parsed(std::exchange(puzzle, "")) + "\n";
    }
  }
  replayed.pop_back();
  return replayed;
}

// After a change that is meant, run this with CLUEC_UPDATE_SNAPSHOTS=1 and read the difference.
TEST(Messages, MatchTheSnapshot) {
  const std::string path = project_path("test/grammar/messages.txt");
  const std::string replayed = replay(read_file(path));
  if (std::getenv("CLUEC_UPDATE_SNAPSHOTS") != nullptr) std::ofstream(path) << replayed;
  EXPECT_EQ(replayed, read_file(path));
}

TEST(Messages, MarkTheSpanUnderWideCharacters) {
  EXPECT_THAT(parsed("東京\tis ?"), HasSubstr("test.lp:1:7\n  |\n1 | 東京 is ?\n  |         ^\n"));
}

TEST(Messages, CannotSteerATerminal) {
  EXPECT_THAT(parsed("a is \x1b[2J"), testing::Not(HasSubstr("\x1b")));
}

TEST(Messages, StayShortOnAHugeLine) {
  std::string half;
  for (int i = 0; i < 5000; ++i) half += "x + ";
  for (const char* fault : {"y mod 7 + ", "? + ", "\"", "y != z != "}) {
    const std::string message = parsed(std::string(half).append(fault).append(half).append("1"));
    EXPECT_THAT(message, testing::StartsWith("error: "));
    EXPECT_LT(message.size(), 800) << message;
  }
}

TEST(EnglishHelp, NamesTheFormThatWasMeant) {
  EXPECT_THAT(english_help("Next  to Bob"), HasSubstr("is_adjacent_to"));
  EXPECT_THAT(english_help("somewhere to the left"), HasSubstr("is_left_of"));
  EXPECT_THAT(english_help("Ann owns cat"), HasSubstr("`A is B`"));
  EXPECT_THAT(english_help("Ann befor Bob"), HasSubstr("`before`"));
  EXPECT_THAT(english_help("category colour red"), HasSubstr("colon"));
  EXPECT_EQ(english_help("leftovers"), "");
}

}  // namespace
}  // namespace cluec
