#include <gmock/gmock.h>

#include <sstream>

#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::vector<Json> json_lines(const std::string& text) {
  std::vector<Json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(json_from(line));
  return values;
}

class ScoreCommand : public testing::Test {
 protected:
  /// The scores of a reply to each puzzle that `generate` makes with these flags.
  template <class Reply>
  std::vector<Json> scores(const std::string& flags, Reply reply) {
    sandbox.shell("cluec generate --seed 1 --count 6 --format jsonl -o puzzles.jsonl " + flags);
    std::string replies;
    for (const Json& record : json_lines(sandbox.read("puzzles.jsonl")))
      replies += Json::object({{"id", record["id"]}, {"reply", reply(record)}}).dump() + "\n";
    const Outcome outcome = sandbox.cluec({"score", "puzzles.jsonl", "-"}, replies);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    std::vector<Json> found = json_lines(outcome.out);
    EXPECT_EQ(found.size(), 6);
    return found;
  }

  Sandbox sandbox;
  const std::string samples = project_path("test/runtime/score/records.jsonl");
};

TEST_F(ScoreCommand, GivesFullCreditForASolutionAndNoneForAnEcho) {
  for (const std::string flags : {"--size 4x3", "--size 3x3 --clues magazine --theme market"}) {
    for (const Json& score : scores(flags, [](const Json& record) { return record["solution"].dump(); }))
      EXPECT_EQ(score["correct"].text(), "true") << flags << score.dump();
    for (const Json& score : scores(flags, [](const Json& record) { return record["text"].text(); }))
      EXPECT_TRUE(score["read"].is_null()) << flags << score.dump();
  }
}

TEST_F(ScoreCommand, TakesRepliesInAnyOrderAndPuzzlesFromAPipe) {
  sandbox.write("replies.jsonl", R"({"id": "house", "reply": "3"}
{"id": "fish", "reply": "Bob"}

{"id": "fish", "reply": null}
{"id": "house", "reply": "third"})");
  const Outcome outcome = sandbox.shell("cat '" + samples + "' | cluec score - replies.jsonl");
  EXPECT_EQ(outcome.out, R"({"id":"house","correct":true,"credit":1.0,"read":"3"}
{"id":"fish","correct":false,"credit":0.0,"read":"Bob"}
{"id":"fish","correct":false,"credit":0.0,"read":null}
{"id":"house","correct":true,"credit":1.0,"read":"3"}
)");
  EXPECT_THAT(outcome.err, HasSubstr("2 of 4 correct (50.0%), mean credit 0.500, 1 with no answer"));
  EXPECT_EQ(outcome.exit_code, 0);
}

TEST_F(ScoreCommand, ReportsEachBadLineByItsNumberAndScoresTheRest) {
  sandbox.write("puzzles.jsonl", "{\"id\": 1}\n{oops\n" + read_file(samples));
  const std::string long_reply =
      Json::object({{"id", "fish"}, {"reply", std::string(50'000, ' ') + "Elena"}}).dump();
  sandbox.write("replies.jsonl",
                "not json\n[1]\n{\"id\": 1, \"reply\": \"x\"}\n{\"id\": 9, \"reply\": \"x\"}\n" + long_reply);
  const Outcome outcome = sandbox.cluec({"score", "puzzles.jsonl", "replies.jsonl", "-o", "scores.jsonl"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(sandbox.read("scores.jsonl"),
            "{\"id\":\"fish\",\"correct\":true,\"credit\":1.0,\"read\":\"Elena\"}\n");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("line 1: this is not JSON"), HasSubstr("line 2: a reply looks like"),
                    HasSubstr("line 3: its puzzle is on line 1"), HasSubstr("puzzles.jsonl:2"),
                    HasSubstr("no puzzle with the id 9"), HasSubstr("bad lines skipped: 5")));
}

}  // namespace
}  // namespace cluec
