#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/generate/written_puzzle.h"

namespace cluec {

struct GeneratedFormat {
  enum class Kind : std::uint8_t { lp, text, jsonl };

  Kind kind = Kind::lp;
  bool grade = false;
  std::optional<Difficulty> level;  // The grade, if it is known already.
  bool steps = false;               // An `.lp` file has no place for them.
};

/// One puzzle of a run, in whole lines. Those after number 0 bring their own separator, so that the shards of
/// a run add up to it.
std::string generated_report(const WrittenPuzzle& written, GeneratedFormat format, const Context& context);

}  // namespace cluec
