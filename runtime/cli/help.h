#pragma once

#include <string>
#include <vector>

#include "runtime/cli/command.h"

namespace cluec {

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

/// "-o, --output FILE"
std::string option_synopsis(const Option& option);
/// Its help, then its choices.
std::string option_description(const Option& option);

}  // namespace cluec
