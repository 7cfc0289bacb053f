// Text as it is really pasted reads as the clean text does.
#include <gtest/gtest.h>

#include <sstream>

#include "reading.h"

namespace cluec {
namespace {

const std::string clean =
    "The cake fair\n\n"
    "Four bakers stand at stalls 1 to 4, from left to right. Each sells a different cake, and no two of them "
    "ask the same price for it.\n\n"
    "Bakers: Ines, Mara, O'Neil, Theo\n"
    "Cakes: carrot, ginger, lemon, plum\n"
    "Prices: $5, $6, $7, $8\n\n"
    "Clues:\n"
    "1. Mara's stall is just left of the one with the lemon cake.\n"
    "2. The ginger cake costs $2 more than Theo's cake.\n"
    "3. Ines has a stall at one end, and she doesn't sell the carrot cake.\n"
    "4. The $5 cake is either the plum cake or O'Neil's.\n"
    "5. The carrot cake is at stall 1, and costs $5.\n"
    "6. O'Neil stands next to the baker of the $8 cake.\n\n"
    "Who sells the plum cake?\n";

std::string replaced(std::string text, const std::string& old, const std::string& anew) {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += anew.size())
    text.replace(at, old.size(), anew);
  return text;
}

std::string wrapped(const std::string& text, std::size_t width, const std::string& indent) {
  std::string result;
  for (const std::string& line : lines_in(text)) {
    std::istringstream words(line);
    std::size_t column = 0;
    for (std::string word; words >> word; column += word.size() + 1) {
      const bool breaks = column > 0 && column + word.size() > width;
      if (column > 0) result += breaks ? '\n' + indent : " ";
      result += word;
      if (breaks) column = 0;
    }
    result += '\n';
  }
  return result;
}

void expect_same_reading(const std::string& pasted) {
  static const reading::Draft wanted = draft_of(clean);
  const reading::Draft draft = draft_of(pasted);
  EXPECT_EQ(draft.status, "unique") << pasted << draft.lp;
  EXPECT_EQ(statements_of(draft.clues), statements_of(wanted.clues)) << pasted;
  EXPECT_EQ(statements_of(draft.questions), std::vector<std::string>{"baker of plum"}) << pasted;
}

TEST(Pasting, WrappedLines) {
  for (std::size_t width = 24; width < 80; width += 3) expect_same_reading(wrapped(clean, width, ""));
  expect_same_reading(wrapped(clean, 40, "   "));
}

TEST(Pasting, Typography) {
  expect_same_reading(replaced(clean, "'", "’"));
  expect_same_reading(replaced(clean, " ", "\u00A0"));
  expect_same_reading(replaced(clean, " ", "  "));
  expect_same_reading(replaced(clean, "ginger", "gin\u00ADger"));
  expect_same_reading(replaced(clean, "lemon", "“lemon”"));
  expect_same_reading(replaced(clean, "1 to 4", "1–4"));
}

TEST(Pasting, LineEnds) {
  expect_same_reading(replaced(clean, "\n", "\r\n"));
  expect_same_reading(replaced(clean, "\n", "  \n\n"));
  expect_same_reading(replaced(clean, "\n\n", "\n"));
  expect_same_reading(replaced(clean, ".\n", ". "));
}

TEST(Pasting, Markup) {
  expect_same_reading("# " + replaced(replaced(clean, "Clues:", "## Clues"), "Mara", "**Mara**"));
  expect_same_reading(
      replaced(replaced(clean, "\nBakers:", "\n- **Bakers:**"), "\nCakes:", "\n- **Cakes**:"));
  expect_same_reading("> " + replaced(clean, "\n", "\n> "));
  expect_same_reading("```text\n" + clean + "```\n");
  expect_same_reading(replaced(replaced(clean, "Theo", "<b>Theo</b>"), "'", "&#39;"));
}

TEST(Pasting, PageFurniture) {
  expect_same_reading(
      "Home\nMenu\nSign in\n\n" + clean +
      "\nShare this puzzle\n© 2024 Puzzle Pages. All rights reserved.\nhttps://example.org/fair\n");
  expect_same_reading(replaced(clean, "\n4.", "\n\nPage 1 of 2\n\fAdvertisement\n\n4."));
  expect_same_reading(clean + "\nSolution\nInes sells the lemon cake.\n");
}

}  // namespace
}  // namespace cluec
