#pragma once

#include "runtime/app/result.h"
#include "runtime/read/read.h"

namespace cluec::app {

/// Turns a puzzle in English into a puzzle file, which is its text. A draft that is not finished is `unmet`.
Result<reading::Draft> read(const Input& input, const Host& host);
Result<reading::Draft> read_corrected(const Input& input, const reading::Corrections& corrections,
                                      const Host& host);

}  // namespace cluec::app
