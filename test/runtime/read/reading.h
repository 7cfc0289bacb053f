#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "runtime/read/read.h"

namespace cluec {

Checked<reading::Draft> try_reading(const std::string& english);
/// Throws if there is no draft.
reading::Draft draft_of(const std::string& english);

/// A part of a data file, from one `== NAME` line to the next.
struct Section {
  std::string name;
  std::string text;

  friend std::ostream& operator<<(std::ostream& out, const Section& section) { return out << section.name; }
};

std::vector<Section> sections_of(const std::string& file_name);
std::string test_name_of(const testing::TestParamInfo<Section>& info);

}  // namespace cluec
