#pragma once

#include <cstdint>
#include <string>

#include "runtime/generate/written_puzzle.h"

namespace cluec {

struct GeneratedFormat {
  enum class Kind : std::uint8_t { lp, text, jsonl };

  Kind kind = Kind::lp;
  bool grade = false;
  bool steps = false;  // An `.lp` file has no place for them.
};

/// The puzzle in words, with any choices.
std::string generated_text(const WrittenPuzzle& written);

/// One puzzle of a run, in whole lines. Those after number 0 bring their own separator, so that the shards of
/// a run add up to it.
std::string generated_report(const WrittenPuzzle& written, GeneratedFormat format, const Context& context);

}  // namespace cluec
