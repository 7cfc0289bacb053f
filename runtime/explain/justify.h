#pragma once

#include <span>

#include "runtime/explain/reasoner.h"
#include "runtime/explain/step.h"

namespace cluec {

/// How steps cite a marked cell: a cross gives way to a tick on one of its lines, made before `before`, which
/// saves a step for routine crossing-out.
Fact citation(const Worksheet& sheet, const Fact& cell, int before);

/// Whether a mark was supposed or assumed, and so has no step.
inline bool is_taken(const Mark& mark) {
  return mark.cause.rule == Rule::supposition && mark.cause.source == Cause::none;
}

/// The step that made one mark, or that reached the clash. `finished` holds those that causes point to.
Step justify(const Reasoner& reasoner, std::span<const Step> finished, int place);

}  // namespace cluec
