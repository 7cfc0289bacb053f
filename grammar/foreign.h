#pragma once

#include <optional>

#include "grammar/text/diagnostic.h"

namespace cluec {

/// An error that says what the file is, if it is in some other language that is taken for this one.
std::optional<Diagnostic> recognise_foreign(const SourcePtr& source);

}  // namespace cluec
