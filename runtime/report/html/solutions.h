#pragma once

#include <string>

#include "runtime/report/book/book.h"

namespace cluec {

/// The back of the book. On screen each solution is folded away, so that nobody sees one by scrolling too
/// far.
std::string solutions_html(const Book& book);

}  // namespace cluec
