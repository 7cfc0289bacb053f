#include "grammar/table/number_spellings.h"

#include <algorithm>

#include "grammar/limits.h"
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

/// The signs in front of a number: a minus, a currency or both.
std::size_t length_of_signs(std::string_view cell) {
  const std::size_t minus = cell.starts_with('-') ? 1 : 0;
  const Character next = character_at(cell, minus);
  return minus + (is_currency(next.code) ? next.length : 0);
}

/// Digits, with any marks and spaces between them.
bool is_bare_amount(std::string_view text) {
  if (text.empty() || !is_digit(text.front()) || !is_digit(text.back())) return false;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    if (!is_digit(next.code) && next.code != ',' && next.code != '.' && !is_space(next.code)) return false;
    at += next.length;
  }
  return true;
}

void move_unit_sign(std::string& cell) {
  const std::string minus = cell.starts_with('-') ? "-" : "";
  const std::string_view rest = std::string_view(cell).substr(minus.size());
  for (const std::string_view sign : {"$", "€", "£", "¥", "%"}) {
    const bool is_behind = rest.ends_with(sign);
    if (!is_behind && (sign == "%" || !rest.starts_with(sign))) continue;
    const std::string amount(
        trim_spaces(rest.substr(is_behind ? 0 : sign.size(), rest.size() - sign.size())));
    if (!is_bare_amount(amount)) return;
    cell = minus;
    cell.append(sign == "%" ? amount : sign).append(sign == "%" ? sign : amount);
    return;
  }
}

/// The exponent must have a sign, as spreadsheets write it, since `1E5` could be a code.
void write_out_exponent(std::string& cell) {
  const std::size_t mark = cell.find_first_of("eE");
  if (mark == std::string::npos || cell.size() < mark + 3 || cell.size() > mark + 5) return;
  const std::string exponent = cell.substr(mark + 2);
  if ((cell[mark + 1] != '+' && cell[mark + 1] != '-') || !std::ranges::all_of(exponent, is_digit)) return;
  const std::size_t sign = cell.starts_with('-') ? 1 : 0;
  std::string digits = cell.substr(sign, mark - sign);
  const std::size_t point = std::min(digits.find_first_of(",."), digits.size());
  const char decimal_mark = point < digits.size() ? digits[point] : '.';
  digits.erase(point, 1);
  if (point == 0 || !std::ranges::all_of(digits, is_digit) || std::stoi(exponent) > max_number_digits) return;
  const int whole = static_cast<int>(point) + std::stoi(cell.substr(mark + 1));
  digits.insert(0, std::max(1 - whole, 0), '0');
  digits.append(std::max<std::ptrdiff_t>(whole - std::ssize(digits), 0), '0');
  digits.insert(std::max(whole, 1), 1, decimal_mark);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == decimal_mark) digits.pop_back();
  while (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) digits.erase(0, 1);
  // A fourth decimal keeps `1,125` from being taken for thousands.
  if (digits.size() > 4 && digits[digits.size() - 4] == decimal_mark && digits[0] != '0') digits += '0';
  cell.replace(sign, std::string::npos, digits);
}

}  // namespace

void respell_number(std::string& cell) {
  constexpr std::size_t longest_number = 60;
  if (cell.size() < 2 || cell.size() > longest_number || std::ranges::none_of(cell, is_digit)) return;
  move_unit_sign(cell);
  write_out_exponent(cell);
}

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
  const std::size_t sign = length_of_signs(cell);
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
