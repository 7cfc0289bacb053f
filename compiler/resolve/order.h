#pragma once

#include <optional>

#include "compiler/puzzle.h"

// Which category an order goes by.
namespace cluec {

/// The `positions` or `circle`, else the only category with a digit in it, provided that it has numbers.
std::optional<int> find_default_order(const Puzzle& puzzle);

/// Throws TermError, which lists the choices.
[[noreturn]] void fail_without_order(const Puzzle& puzzle, Span span);

/// Throws TermError if the category's numbers were inferred and do not ascend.
void require_ordered(const Category& category, Span span);

/// How to give such a category explicit numbers.
std::string numbering_advice(const Category& category);

}  // namespace cluec
