#pragma once

#include <string>

#include "grammar/syntax.h"

namespace cluec {

/// The tree without its layout, such as `(is Ann (of colour Bob))`, with a line for each of its lines.
std::string outline(const SyntaxTree& tree);

SourcePtr source_of(std::string text);

/// The outline of a text, or its rendered errors if it has any.
std::string parsed(const std::string& text);

}  // namespace cluec
