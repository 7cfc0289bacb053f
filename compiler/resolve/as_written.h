#pragma once

#include <string>

#include "grammar/text/source.h"

namespace cluec {

/// A part of the source on one line, without its comments.
std::string text_as_written(const Source& source, Span span);

}  // namespace cluec
