#pragma once

#include <string>
#include <vector>

#include "runtime/cli/command.h"

namespace cluec {

/// Does what the words after the program's name ask for.
Exit dispatch(std::vector<std::string> words);

}  // namespace cluec
