#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/declarations.h"
#include "runtime/report/prose/speech.h"

// Reads what a writer put on a `phrase` line.
namespace cluec::prose {

using Phrases = std::span<const Phrase>;

/// Each plain text starts a variant, and the forms after it belong to it. There is always at least one.
std::vector<Phrases> variants_of(Phrases phrases);

/// The noun for something declared: the writer's `noun` and `nouns`, or else its name.
Text noun_of(const Speech& speech, std::string_view declared, Phrases phrases);

/// A pattern with each case that the writer gave, and the others by rule.
Text with_writers_cases(const Speech& speech, std::string_view pattern, Phrases phrases);

/// An item's or value's name, tagged with its gender and number as the phrases list them, or else by rule.
Text tagged_name(const Speech& speech, std::string_view declared, Phrases phrases);

/// "{} and {}" as "{1} and {2}", so that the pattern can be cut.
std::string with_numbered_gaps(std::string_view pattern);

}  // namespace cluec::prose
