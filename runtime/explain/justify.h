#pragma once

#include <span>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// How steps cite a marked cell. What follows by routine from one mark made before `before` gives way to that
/// mark, which saves a step: a cross to a tick on its line or to an item's being left out, and an item's use
/// to its match.
Fact citation(const Worksheet& sheet, const Fact& cell, int before);

/// Whether a mark was supposed or assumed, and so has no step.
inline bool is_taken(const Mark& mark) {
  return mark.cause.rule == Rule::supposition && mark.cause.source == Cause::none;
}

/// The step that made one mark, or that reached the clash. `finished` holds those that causes point to.
Step justify(const Reasoner& reasoner, std::span<const Step> finished, int place);

}  // namespace cluec
