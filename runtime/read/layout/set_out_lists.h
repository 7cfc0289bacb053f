#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "runtime/read/layout/lines.h"

// Lists that their layout shows to be lists.
namespace cluec::reading {

/// The list that `rest` spells out, if it is one. Its last item may still hold two, as in "b and c"; see
/// split_last_item.
std::optional<List> list_of(std::string_view heading, std::string_view rest);
/// The same for `Name: a, b, c`.
std::optional<List> headed_list(std::string_view text);

/// These move `next` past the lines that they take, and find nothing if the lines are of another kind.
std::optional<List> list_under_heading(const std::vector<Line>& lines, std::size_t& next);
/// Headings and items a line each, with only the number of rows to tell them apart.
std::vector<List> lists_in_run(const std::vector<Line>& lines, std::size_t& next, std::size_t rows);
std::vector<List> lists_in_table(const std::vector<Line>& lines, std::size_t& next);

/// Makes two items of a last one such as "b and c", and says whether it could.
bool split_last_item(std::vector<std::string>& items);

/// Without the quotation marks around it or the full stop behind it.
std::string bare_item(std::string_view text);

}  // namespace cluec::reading
