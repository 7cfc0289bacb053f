#pragma once

#include <string>

#include "runtime/app/document.h"
#include "runtime/check/check.h"
#include "runtime/check/verify.h"

namespace cluec::app {

struct CheckOptions {
  bool name_file = false;  // In the heading of the text.
};

/// The puzzle writer's report.
Result<CheckResult> check(const Document& document, const CheckOptions& options, const Host& host);

/// Judges a proposed solution, given as JSON.
Result<Verdict> verify(const Document& document, const Input& answer, const Host& host);

/// Ends a call that needs a sounder puzzle, with the writer's report as the details.
[[noreturn]] void refuse_unsound(const Puzzle& puzzle, const std::string& message, const Context& context,
                                 Ending& ending);

}  // namespace cluec::app
