#pragma once

#include "runtime/app/generate_flags.h"
#include "runtime/app/render.h"
#include "runtime/generate/series.h"
#include "runtime/report/generated_report.h"

// The values of generate's flags. These throw std::invalid_argument.
namespace cluec::app {

/// Any reader of JSON keeps a number exact up to here.
inline constexpr std::uint64_t most_puzzle_number = 1'000'000'000'000'000;

/// All but the seed, and the themes and the draft, which have to be read.
SeriesOptions series_options(const GenerateRequest& request, GenerateMode mode);

GeneratedFormat generated_format(const GenerateRequest& request);

/// Nothing unless the format is that of a book.
std::optional<RenderOptions> book_asked_for(const GenerateRequest& request);

}  // namespace cluec::app
