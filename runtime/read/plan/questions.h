#pragma once

#include <vector>

#include "runtime/read/plan/plan.h"

namespace cluec::reading {

/// "Who owns the zebra?"
Question open_question(const Passage& passage, const Cast& cast);

/// One question for each option. The lead is the question that they answer, and may be empty. An option is
/// either a statement, or the words that the lead asks for.
std::vector<Question> option_questions(const std::string& whole_lead, const std::vector<Passage>& options,
                                       const Cast& cast);

}  // namespace cluec::reading
