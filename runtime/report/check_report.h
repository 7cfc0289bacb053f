#pragma once

#include <string>

#include "compiler/puzzle.h"
#include "runtime/check/check.h"
#include "runtime/check/verify.h"
#include "runtime/support/json.h"

namespace cluec {

/// The report for a puzzle's writer, in whole lines. It opens with the verdict, and names no file or title.
std::string check_text(const Puzzle& puzzle, const CheckResult& result);
Json check_json(const std::string& file, const Puzzle& puzzle, const CheckResult& result);

std::string verdict_text(const Puzzle& puzzle, const Verdict& verdict);
Json verdict_json(const std::string& file, const Puzzle& puzzle, const Verdict& verdict);

}  // namespace cluec
