#pragma once

#include <string>
#include <vector>

#include "runtime/report/prose/writer.h"

namespace cluec::prose {

/// The declarations as paragraphs, and the conventions that the clauses written so far rely on.
std::vector<std::string> setup_paragraphs(Writer& writer, bool with_lists);

/// The paragraphs for the families, the liars and the definitions that the clauses so far have named.
void add_families(Writer& writer, std::vector<std::string>& paragraphs);
void add_honesty(Writer& writer, std::vector<std::string>& paragraphs);
void add_definitions(Writer& writer, std::vector<std::string>& paragraphs);

/// "a whole number from 1 to 9", "red, green or blue", "one of the guests".
Text choices_of(Writer& writer, const ValueList& values, const std::optional<Term>& drawn_from);

}  // namespace cluec::prose
