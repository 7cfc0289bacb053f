#pragma once

#include <string>

#include "runtime/report/book/book.h"

namespace cluec {

/// The book as plain text. Headings such as "== Puzzle 2 ==" tie several puzzles to their solutions.
std::string book_text(const Book& book);

}  // namespace cluec
