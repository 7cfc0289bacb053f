#include <gmock/gmock.h>

#include <map>
#include <set>
#include <sstream>

#include "grammar/text/formatted.h"
#include "test/support/program.h"
#include "test/support/puzzles.h"

namespace cluec {
namespace {

constexpr std::array every_kind{"--size 4x2", "--dialogue --size 4x2", "--liars --size 4",
                                "--mystery --size 4x1"};

Outcome run_for_records(const std::string& options) {
  return Sandbox().shell("cluec generate --seed 1 --format jsonl " + options);
}

std::vector<Json> lines_as_json(const std::string& text) {
  std::vector<Json> all;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) all.push_back(json_from(line));
  return all;
}

std::vector<Json> records(const std::string& options) {
  const Outcome outcome = run_for_records(options);
  EXPECT_EQ(outcome.exit_code, 0) << options << ": " << outcome.err;
  return lines_as_json(outcome.out);
}

std::set<std::string> values_of(const std::vector<Json>& all, const char* field) {
  std::set<std::string> values;
  for (const Json& record : all) values.insert(record[field].text());
  return values;
}

TEST(Records, TheQuestionEndsTheTextAndTheAnswerIsThatOfSolve) {
  for (const std::string kind : every_kind) {
    const Json record = records(kind).at(0);
    EXPECT_THAT(record["text"].text(), testing::EndsWith("\n" + record["question"].text() + "\n"));
    std::vector<std::string> parts;
    for (const Json& answer :
         json_from(Sandbox().cluec({"solve", "-", "--json"}, record["lp"].text()).out)["answers"].elements())
      parts.push_back((kind.starts_with("--liars") ? "[A-Z][a-z]+: " : "") + answer["value"].text());
    EXPECT_THAT(record["answer"].text(), testing::MatchesRegex(joined(parts, ", ")));
  }
}

TEST(Records, AnotherLanguageChangesTheWordsAndNotTheLogic) {
  for (const std::string kind : every_kind) {
    const Json english = records(kind).at(0);
    for (const std::string language : {"de", "es", "zh"}) {
      const Json record = records(formatted("{} --language {}", kind, language)).at(0);
      const std::string text = record["text"].text();
      EXPECT_EQ(record["key"].text(), english["key"].text()) << text;
      EXPECT_THAT(text, testing::Not(testing::ContainsRegex(" (the|is|and|says) |[{}]")));
      EXPECT_THAT(Sandbox().cluec({"render", "-", "--format", "text"}, record["lp"].text()).out,
                  testing::HasSubstr(record["question"].text()));
    }
  }
}

// People split their data by keys. If this fails, find what changed them and undo it.
TEST(Records, AKeyStaysTheSameForEver) {
  std::vector<std::string> keys;
  keys.reserve(every_kind.size());
  for (const std::string kind : every_kind) keys.push_back(records(kind).at(0)["key"].text());
  EXPECT_THAT(keys, testing::ElementsAre("7d65013a159a866c", "5fe166dad88c8c62", "f280edac3b6ef687",
                                         "ff6391875d0e0111"));
}

TEST(Records, AGridTooSmallForAQuestionHasNone) {
  const Json record = records("--size 2x1").at(0);
  EXPECT_TRUE(record["question"].is_null());
  EXPECT_TRUE(record["answer"].is_null());
}

TEST(Records, ChoicesDifferAndOneIsTheAnswerToTheSamePuzzle) {
  for (const std::string kind : every_kind) {
    const std::vector<Json> offered = records(kind + " --count 3 --choices 3");
    EXPECT_EQ(values_of(offered, "lp"), values_of(records(kind + " --count 3"), "lp"));
    for (const Json& record : offered) {
      const std::vector<Json> choices = record["choices"].elements();
      std::set<std::string> different;
      for (const Json& choice : choices) different.insert(choice.text());
      EXPECT_EQ(different.size(), 3U);
      EXPECT_EQ(choices.at(record["choice"].text().at(0) - 'A').text(), record["answer"].text());
      EXPECT_THAT(record["text"].text(), testing::EndsWith("\n(C) " + choices.at(2).text() + "\n"));
    }
  }
}

TEST(Records, EachLetterIsRightAsOftenAsAnother) {
  std::map<std::string, int> tally;
  for (const Json& record : records("--size 3x2 --count 240 --choices 3")) ++tally[record["choice"].text()];
  for (const char* letter : {"A", "B", "C"}) EXPECT_NEAR(tally[letter], 80, 25) << letter;
}

TEST(Records, NoKeyIsInBothSplits) {
  for (const std::string kind : {"--size 3x1", "--liars --size 3"}) {
    const std::vector<Json> test = records(kind + " --count 6 --split test");
    EXPECT_EQ(test.size(), 6U);
    const std::set<std::string> train = values_of(records(kind + " --count 100 --split train"), "key");
    for (const std::string& key : values_of(test, "key")) EXPECT_EQ(train.count(key), 0U) << kind;
  }
}

TEST(Records, EachPuzzleDrawsItsSizeLevelAndThemeAndShardsStillAddUp) {
  const std::string options =
      "--size 3x2..4x3 --difficulty easy,medium --theme any --split train --choices 3";
  const std::string whole = run_for_records(options + " --count 12").out;
  EXPECT_EQ(
      run_for_records(options + " --count 5").out + run_for_records(options + " --start 5 --count 7").out,
      whole);
  std::set<std::pair<std::size_t, std::size_t>> sizes;
  std::set<std::string> orders;
  for (const Json& record : lines_as_json(whole)) {
    const std::vector<Json> rows = record["solution"]["grid"].elements();
    sizes.emplace(rows.size(), rows.at(0).fields().size() - 1);
    orders.insert(rows.at(0).fields().at(0).first);
  }
  EXPECT_THAT(sizes,
              testing::ElementsAre(std::pair(3, 2), std::pair(3, 3), std::pair(4, 2), std::pair(4, 3)));
  EXPECT_GT(orders.size(), 3U);
  EXPECT_THAT(values_of(lines_as_json(whole), "difficulty"), testing::ElementsAre("easy", "medium"));
}

TEST(Records, ADistinctRunRepeatsNoKeyWhateverTheJobs) {
  EXPECT_LT(values_of(records("--size 3x1 --count 25"), "key").size(), 25U);
  const std::string distinct = run_for_records("--size 3x1 --count 25 --distinct --jobs 1").out;
  EXPECT_EQ(values_of(lines_as_json(distinct), "key").size(), 25U);
  EXPECT_EQ(run_for_records("--size 3x1 --count 25 --distinct --jobs 3").out, distinct);
}

TEST(Records, ADistinctRunEndsWhenTheSizeRunsOut) {
  const Outcome outcome = run_for_records("--size 2x1 --clues at --count 5 --distinct");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(lines_as_json(outcome.out).size(), 2U);
  EXPECT_THAT(outcome.err, testing::HasSubstr("only 2 distinct puzzles"));
}

}  // namespace
}  // namespace cluec
