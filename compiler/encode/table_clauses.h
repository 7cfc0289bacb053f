#pragma once

#include <functional>
#include <span>

#include "compiler/encode/gates.h"
#include "compiler/encode/one_hot.h"
#include "compiler/truth_table.h"
#include "compiler/tuple_set.h"

namespace cluec {

/// Makes a table come out as `wanted` whenever `guard` is true, with no new variables: each value of an atom
/// asks for a value of another that supports it. `atoms` are the table's, in its order.
void add_support_clauses(Gates& gates, const TruthTable& table, std::span<const OneHot* const> atoms,
                         bool wanted, Lit guard);

/// A literal for "the columns form one of the tuples", from a decision diagram with shared tails.
Lit member_literal(Gates& gates, const TupleSet& tuples,
                   const std::function<Lit(std::size_t, Int)>& column_has_value);

}  // namespace cluec
