#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <sstream>

#include "runtime/score/score.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec::scoring {
namespace {

std::map<std::string, Task> sample_tasks() {
  std::map<std::string, Task> tasks;
  std::istringstream lines(read_file(project_path("test/runtime/score/records.jsonl")));
  for (std::string line; std::getline(lines, line);) {
    const Json record = json_from(line);
    tasks[record["id"].text()] = read_task(record, read_bytes, {});
  }
  return tasks;
}

std::string with_line_breaks(std::string text) {
  for (std::size_t at = 0; (at = text.find("\\n", at)) != text.npos;) text.replace(at, 2, "\n");
  return text;
}

TEST(Replies, AreReadAsListed) {
  const std::map<std::string, Task> tasks = sample_tasks();
  std::istringstream lines(read_file(project_path("test/runtime/score/replies.txt")));
  std::string record;
  int cases = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("== ")) record = line.substr(3);
    if (line.empty() || line[0] == '#' || line[0] == '=') continue;
    const std::size_t read_at = line.find(" | ") + 3;
    const std::size_t reply_at = line.find(" | ", read_at) + 3;
    const Score score = score_reply(tasks.at(record), with_line_breaks(line.substr(reply_at)));
    const std::string read = score.read.is_null() ? "-" : score.read.is_object() ? "*" : score.read.text();
    const bool is_as_listed = read == line.substr(read_at, reply_at - 3 - read_at) &&
                              std::abs(score.credit - std::stod(line)) < 0.001 &&
                              score.correct == line.starts_with("1 ");
    EXPECT_TRUE(is_as_listed) << line << "\n  got " << score.credit << " for " << score.read.dump();
    ++cases;
  }
  EXPECT_GT(cases, 150);
}

}  // namespace
}  // namespace cluec::scoring
