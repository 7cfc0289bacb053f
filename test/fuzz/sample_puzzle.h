#pragma once

#include "compiler/compile.h"

namespace cluec {

/// What models and answers are read against: a grid, and unknowns of each kind.
inline const Puzzle& sample_puzzle() {
  static const Puzzle puzzle = *compile(std::make_shared<Source>("sample.lp", R"(
    positions house: 1..2
    category person: Ann, Zoë
    category price: $4.50, $5
    unknown hat: red, blue
    unknown x: -3..9999
    flag liar
    Ann before Zoë or x > 2 or liar)"))
                                    .value;
  return puzzle;
}

}  // namespace cluec
