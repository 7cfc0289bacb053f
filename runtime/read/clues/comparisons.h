#pragma once

#include "runtime/read/clues/terminals.h"

// The terminals about order. Each gives a match for every category and direction that the words may mean.
namespace cluec::reading {

/// "older than", "directly to the left of", "$5 more than".
Matches match_comparison(const Scene& scene, int at);
/// The same where the amount comes last, as in "older than Ann by 2 years".
Matches match_comparison_by(const Scene& scene, int at);
/// The "left" of "on Ann's left", whose object stands in front.
Matches match_own_side(const Scene& scene, int at);
/// "older than 30", "at least $5".
Matches match_threshold(const Scene& scene, int at);
/// "twice as old as".
Matches match_multiple(const Scene& scene, int at);
/// "two houses away from", "$5 apart".
Matches match_apart(const Scene& scene, int at);
/// The amount that ends "the difference between ... is $5".
Matches match_difference(const Scene& scene, int at);
/// "an odd position", "an even number of points".
Matches match_parity(const Scene& scene, int at);
/// "the youngest", "second from the left", "the middle house".
Matches match_place(const Scene& scene, int at);
/// "the top three", "the last two".
Matches match_stretch(const Scene& scene, int at);
/// The `by` of a relation that has no direction, such as "between". It takes no words.
Matches match_order(const Scene& scene, int at);

}  // namespace cluec::reading
