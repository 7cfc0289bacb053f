#pragma once

#include "grammar/limits.h"

// The limits that both resolving and expanding hold a puzzle to.
namespace cluec {

/// One level of nesting may be several terms, such as an `or`, an `and`, a comparison and a sum.
inline constexpr int max_term_depth = 5 * max_nesting;
inline constexpr int max_family_members = 100'000;

inline constexpr const char* too_many_terms =
    "the puzzle is too large: the limit is 10,000,000 terms after expansion";
inline constexpr const char* too_deep = "this is nested too deeply: the limit is 200 levels";

}  // namespace cluec
