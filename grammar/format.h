#pragma once

#include <string>

#include "grammar/parse.h"
#include "grammar/text/diagnostic.h"

namespace cluec {

/// The puzzle in the standard layout, with its comments, names and line breaks kept. A puzzle with a syntax
/// error is refused; its names need not resolve.
Checked<std::string> format_puzzle(const SourcePtr& source, RelationSpellings relations);

}  // namespace cluec
