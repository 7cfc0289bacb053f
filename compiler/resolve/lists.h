#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/term.h"
#include "grammar/syntax.h"

// Reads the lists of declarations. A mistake throws TermError.
namespace cluec {

class Budget;

struct Range {
  std::int64_t first = 0;
  std::int64_t step = 1;
  int count = 0;
};

Range read_range(const SyntaxTree& tree, const Syntax& range);
Term range_term(const SyntaxTree& tree, const Syntax& range);
/// Absent if the range has a mistake.
std::optional<int> range_size(const SyntaxTree& tree, const Syntax& range);

/// A name, with its number if it spells one.
Value value_named(std::string name);

std::vector<Value> all_values(const ValueList& list);
SharedValues shared_list(std::vector<Value> values);

/// One value or one range.
ValueList read_part(const SyntaxTree& tree, const Syntax& part);
/// The values as listed, with no name or number twice.
ValueList read_values(const SyntaxTree& tree, std::span<const Syntax> parts, Budget& budget);

/// Gives numbers to values that have none, if their names imply them. Returns false if those do not ascend.
bool add_inferred_numbers(std::vector<Value>& values, std::span<const Syntax> parts);

/// The values of an unknown or a set. Numbers are inferred as for a category, but only if they ascend, since
/// nothing else would warn of `11pm, 1am`.
SharedValues read_numbered_values(const SyntaxTree& tree, std::span<const Syntax> parts, Budget& budget);

}  // namespace cluec
