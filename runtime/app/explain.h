#pragma once

#include "runtime/app/document.h"
#include "runtime/explain/explain.h"

namespace cluec::app {

/// The steps of a solution, or only the next one. A hint comes without the answers.
Result<Explanation> explain(const Document& document, const ExplainOptions& options, const Host& host);

}  // namespace cluec::app
