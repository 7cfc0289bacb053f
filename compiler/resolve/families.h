#pragma once

#include <span>

#include "compiler/resolve/resolution.h"

// The declarations of families. A mistake throws TermError.
namespace cluec {

/// Gives up on the file unless it has room for this many more unknowns.
void make_room_for_unknowns(std::size_t count, Span place, Resolution& resolution);

/// The group, set or category that `name` stands for, which may hold no unknown.
Term collection_of_values(const SyntaxTree& tree, const Syntax& name, Resolution& resolution);

/// Declares an unknown for each member. `head` is the name and the indexes, and `like` has the values.
void declare_family(const SyntaxTree& tree, const Syntax& head, const Unknown& like, Resolution& resolution);
void declare_given(const SyntaxTree& tree, const SyntaxLine& line, Resolution& resolution);

/// The unknown that a call such as `cell(1, 2)` names, in the list of a group.
int member_named(const SyntaxTree& tree, const Syntax& call, Resolution& resolution);

}  // namespace cluec
