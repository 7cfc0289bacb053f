#include <gtest/gtest.h>

#include "reading.h"

namespace cluec {
namespace {

class Setting : public testing::TestWithParam<Section> {};

TEST_P(Setting, GivesEachSentenceItsMeaning) {
  std::string setup;
  int clues = 0;
  for (const std::string& line : lines_in(GetParam().text)) {
    const std::size_t arrow = line.find(" => ");
    if (arrow == std::string::npos) {
      setup += line + '\n';
      continue;
    }
    const reading::Draft draft = draft_of(setup + "1. " + line.substr(0, arrow) + '\n');
    const reading::ReadClue clue = draft.clues.empty() ? reading::ReadClue() : draft.clues.back();
    EXPECT_EQ(clue.statement.value_or("unread"), line.substr(arrow + 4)) << line << '\n' << clue.note;
    ++clues;
  }
  EXPECT_GT(clues, 0);
}

INSTANTIATE_TEST_SUITE_P(Sentences, Setting, testing::ValuesIn(sections_of("sentences.txt")), test_name_of);

}  // namespace
}  // namespace cluec
