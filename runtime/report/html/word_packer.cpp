#include "runtime/report/html/word_packer.h"

#include <algorithm>

namespace cluec {
namespace {

/// A number is what is left after dividing by 64, as a character from '?' to '~', behind the quotient in
/// decimal if that is not 0.
std::string packed_number(std::size_t number) {
  constexpr std::size_t endings = 64;
  return (number < endings ? "" : std::to_string(number / endings)) +
         static_cast<char>('?' + number % endings);
}

}  // namespace

std::string WordPacker::pack(std::string_view text) {
  std::string packed;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.size(), text.find(' ', start));
    const auto [entry, is_new] = numbers_.emplace(text.substr(start, end - start), words_.size());
    if (is_new) words_.push_back(entry->first);
    packed += packed_number(entry->second);
    start = end + 1;
  }
  return packed;
}

}  // namespace cluec
