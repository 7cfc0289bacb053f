#pragma once

#include <string>
#include <vector>

#include "runtime/report/english/writer.h"

namespace cluec::english {

/// The declarations as paragraphs, and the conventions that the clauses written so far rely on.
std::vector<std::string> setup_paragraphs(Writer& writer, bool with_lists);

}  // namespace cluec::english
