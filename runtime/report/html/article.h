#pragma once

#include <string>

#include "runtime/report/book/book.h"

namespace cluec {

/// One puzzle: its words, and the data from which the script builds its board.
std::string article_html(const Book& book, const Chapter& chapter);

}  // namespace cluec
