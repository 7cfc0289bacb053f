#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "runtime/read/read.h"

namespace cluec {

Checked<reading::Draft> try_reading(const std::string& english, const reading::Corrections& corrections = {});
/// Throws if there is no draft.
reading::Draft draft_of(const std::string& english, const reading::Corrections& corrections = {});
/// With "unread" for a clue that has none.
std::vector<std::string> statements_of(const std::vector<reading::ReadClue>& clues);

std::vector<std::string> lines_in(const std::string& text);

/// A part of a data file, from one `== NAME` line to the next.
struct Section {
  std::string name;
  std::string text;

  friend std::ostream& operator<<(std::ostream& out, const Section& section) { return out << section.name; }
};

std::vector<Section> sections_of(const std::string& file_name);
std::string test_name_of(const testing::TestParamInfo<Section>& info);

}  // namespace cluec
