#include "grammar/table/decimal_marks.h"

#include <algorithm>

#include "grammar/text/unicode.h"

namespace cluec {
namespace {

/// The digits, commas and points of a cell that is one number, perhaps with a sign, currency or unit.
std::string_view numeral_in(std::string_view cell) {
  for (const std::string_view prefix : {"-", "$", "€", "£", "¥", " "}) {
    if (cell.starts_with(prefix)) cell.remove_prefix(prefix.size());
  }
  const std::string_view numeral = cell.substr(0, cell.find_first_not_of("0123456789,."));
  const bool has_more_digits = cell.find_first_of("0123456789", numeral.size()) != std::string_view::npos;
  if (numeral.empty() || has_more_digits || !is_digit(numeral.front()) || !is_digit(numeral.back()))
    return {};
  return numeral;
}

/// Whether the numeral can be read with this decimal mark, and the other mark between its thousands.
bool reads_with(std::string_view numeral, char decimal_mark) {
  const char thousands_mark = decimal_mark == ',' ? '.' : ',';
  const std::string_view whole = numeral.substr(0, numeral.find(decimal_mark));
  if (numeral.find_first_of(",.", whole.size() + 1) != std::string_view::npos) return false;
  if (whole.find(thousands_mark) == std::string_view::npos) return true;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if ((whole[i] == thousands_mark) != ((whole.size() - i) % 4 == 0)) return false;
  }
  return whole.front() != '0';
}

}  // namespace

void MarkEvidence::add(std::string_view cell, std::size_t row) {
  if (cell.find_first_of(",.") == std::string_view::npos) return;
  const std::string_view numeral = numeral_in(cell);
  if (numeral.find_first_of(",.") == std::string_view::npos) return;
  const bool with_point = reads_with(numeral, '.');
  const bool with_comma = reads_with(numeral, ',');
  point |= with_point && !with_comma;
  comma |= with_comma && !with_point;
  if (with_point && with_comma && !doubtful_row) doubtful_row = row;
}

std::string with_decimal_point(std::string_view cell) {
  const std::string_view numeral = numeral_in(cell);
  if (numeral.empty() || !reads_with(numeral, ',')) return std::string(cell);
  std::string digits(numeral);
  std::erase(digits, '.');
  std::replace(digits.begin(), digits.end(), ',', '.');
  return std::string(cell).replace(numeral.data() - cell.data(), numeral.size(), digits);
}

void close_up_thousands(std::string& cell, bool plain_spaces_count) {
  const auto digits_end = [&](std::size_t at) {
    return std::min(cell.find_first_not_of("0123456789", at), cell.size());
  };
  const std::size_t sign = cell.starts_with('-') ? 1 : 0;
  std::size_t end = digits_end(sign);
  if (end == cell.size() || end == sign || end > sign + 3 || cell[sign] == '0') return;
  std::string digits = cell.substr(0, end);
  for (Character gap;
       is_space((gap = character_at(cell, end)).code) && (plain_spaces_count || gap.length > 1);) {
    const std::size_t group = end + gap.length;
    if (digits_end(group) == group) break;
    if (digits_end(group) != group + 3) return;
    digits.append(cell, group, 3);
    end = group + 3;
  }
  cell.replace(0, end, digits);
}

}  // namespace cluec
