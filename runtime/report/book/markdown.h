#pragma once

#include <string>

#include "runtime/report/book/book.h"

namespace cluec {

/// The book as CommonMark with tables, for an editor to work on.
std::string book_markdown(const Book& book);

}  // namespace cluec
