#pragma once

#include <string>

#include "runtime/generate/whodunit.h"
#include "runtime/support/json.h"

namespace cluec {

/// The story, with its suspects and its transcript.
std::string tale_text(const Tale& tale);

std::string survey_text(const Survey& survey);
Json survey_json(const Survey& survey);

}  // namespace cluec
