#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/cli/option.h"

// This folder wraps CLI11 and spdlog. They are slow to compile, so it includes nothing that often changes.
namespace cluec {

struct SplitWords {
  std::map<std::string, std::vector<std::string>> options;  // Those that were given, by their long names.
  std::vector<std::string> others;                          // Operands, and options that are not known.
};

/// An option that needs a value takes the next word, whatever it is. Throws std::invalid_argument.
SplitWords split_words(const std::vector<Option>& options, std::vector<std::string> words);

}  // namespace cluec
