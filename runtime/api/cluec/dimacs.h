#pragma once

#include <string>

#include "cluec/parse.h"

namespace cluec::api {

/// CNF whose models correspond one to one with the solutions.
Result<std::string> dimacs(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace cluec::api
