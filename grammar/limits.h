#pragma once

#include <cstddef>

namespace cluec {

// The stated limits of the language. Files rely on them, so they may only ever rise.
inline constexpr std::size_t max_file_mebibytes = 16;
inline constexpr std::size_t max_table_mebibytes = 64;
inline constexpr int max_table_rows = 1'000'000;
inline constexpr int max_name_characters = 1'000;
inline constexpr int max_nesting = 200;
inline constexpr int max_category_items = 100;
inline constexpr int max_categories = 64;
inline constexpr int max_unknowns = 100'000;
inline constexpr int max_set_members = 10'000;
inline constexpr int max_range_values = 1'000'000;
inline constexpr int max_repetitions = 100'000;
inline constexpr int max_terms = 10'000'000;
inline constexpr int max_number_digits = 18;

/// How many errors of one file are reported before giving up.
inline constexpr int max_reported_errors = 100;

}  // namespace cluec
