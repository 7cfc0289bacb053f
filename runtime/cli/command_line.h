#pragma once

#include <string>
#include <vector>

#include "runtime/cli/command.h"

namespace cluec {

/// Reads the words that follow a command's name. Throws UsageError, with a suggestion where there is one.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace cluec
