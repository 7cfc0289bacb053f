// mistakes.txt and wider_mistakes.txt hold puzzles between lines of `=`, each followed by its diagnostics in
// lines that start with `!`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "compiler/compile.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

struct Snapshot {
  std::string source;
  std::string diagnostics;
};

std::vector<Snapshot> read_snapshots(const std::string& file) {
  std::vector<Snapshot> snapshots(1);
  std::istringstream lines(read_file(project_path("test/compiler/resolve/" + file)));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("====")) {
      snapshots.emplace_back();
    } else {
      (line.starts_with('!') ? snapshots.back().diagnostics : snapshots.back().source) += line + '\n';
    }
  }
  return snapshots;
}

std::string describe(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    const Location place = diagnostic.location();
    text += "! " + std::to_string(place.line) + ':' + std::to_string(place.column);
    text += (diagnostic.severity == Severity::error ? " error: " : " warning: ") + diagnostic.message + '\n';
    if (!diagnostic.help.empty()) text += "!   help: " + diagnostic.help + '\n';
  }
  return text;
}

void expect_recorded_messages(const std::string& file) {
  const std::vector<Snapshot> snapshots = read_snapshots(file);
  ASSERT_GT(snapshots.size(), 30U);
  for (const Snapshot& snapshot : snapshots) {
    const Checked<Puzzle> puzzle = compile(std::make_shared<Source>("mistake.lp", snapshot.source));
    EXPECT_EQ(describe(puzzle.diagnostics), snapshot.diagnostics) << snapshot.source;
    EXPECT_EQ(puzzle.value.has_value(), !has_errors(puzzle.diagnostics)) << snapshot.source;
  }
}

TEST(Mistakes, GetTheRecordedMessages) {
  expect_recorded_messages("mistakes.txt");
}

TEST(Mistakes, InTheWiderLanguageGetTheRecordedMessages) {
  expect_recorded_messages("wider_mistakes.txt");
}

TEST(Mistakes, InAnAssumptionPointIntoIt) {
  const Checked<Puzzle> puzzle =
      compile(std::make_shared<Source>("p.lp", "unknown x: 1..3\n"), {"", {"x = y"}});
  ASSERT_EQ(puzzle.diagnostics.size(), 1U);
  EXPECT_EQ(puzzle.diagnostics[0].source->name(), "--assume");
  EXPECT_EQ(puzzle.diagnostics[0].location().column, 5);
}

TEST(Mistakes, InATablePointIntoIt) {
  const Sandbox sandbox;
  sandbox.write("guests.csv", "name,age\nAnn,30\nBob,\n");
  sandbox.write("party.lp", "candidates from \"guests.csv\"\nage < 5\n");
  const Checked<Puzzle> puzzle = compile_file(sandbox.path("party.lp"));
  ASSERT_EQ(puzzle.diagnostics.size(), 1U);
  EXPECT_THAT(puzzle.diagnostics[0].source->name(), HasSubstr("guests.csv"));
  EXPECT_THAT(describe(puzzle.diagnostics), HasSubstr("3:1 error: this row has nothing under `age`"));

  sandbox.write("guests.csv", "name,age\n" + std::string(1001, 'n') + ",30\n");
  EXPECT_THAT(describe(compile_file(sandbox.path("party.lp")).diagnostics), HasSubstr("1,000 characters"));
}

}  // namespace
}  // namespace cluec
