#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/cli/command.h"
#include "runtime/generate/written_puzzle.h"
#include "runtime/report/generated_report.h"

// The command line of `generate`. These throw UsageError.
namespace cluec {

enum class GenerateMode : std::uint8_t { grid, file, whodunit, survey };

std::vector<Option> generate_options();

/// Also refuses options that would have no effect in that mode.
GenerateMode generate_mode(const Arguments& arguments);

/// All but the theme.
GridOptions grid_options(const Arguments& arguments);
CompletionOptions completion_options(const Arguments& arguments);
WhodunitOptions whodunit_options(const Arguments& arguments);
GeneratedFormat generated_format(const Arguments& arguments);

}  // namespace cluec
