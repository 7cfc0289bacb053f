#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "runtime/report/prose/prose.h"
#include "test/support/puzzles.h"

namespace cluec {

struct Wording {
  std::string line;  // A statement, or an `ask`.
  std::string text;
};

inline void expect_wording(const std::string& declarations, const std::vector<Wording>& cases) {
  for (const auto& [line, text] : cases) {
    const Puzzle puzzle = puzzle_from(declarations + line);
    EXPECT_EQ(line.starts_with("ask ") ? question_prose(puzzle, puzzle.asks.back())
                                       : statement_prose(puzzle, puzzle.statements.back()),
              text);
  }
}

}  // namespace cluec
