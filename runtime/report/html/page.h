#pragma once

#include <string>

#include "runtime/report/book/book.h"

namespace cluec {

/// One self-contained HTML file on which the book's puzzles can be played, and from which it can be printed.
std::string book_html(const Book& book);

}  // namespace cluec
