#include "runtime/read/lexis/word_files.h"

#include <stdexcept>

#include "runtime/support/embedded_files.h"

namespace cluec::reading {
namespace {

constexpr bool is_blank(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\t';
}

}  // namespace

std::string_view word_file(std::string_view name) {
  const std::string path = "read/data/" + std::string(name);
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw std::logic_error(path + " is not built in");
}

std::vector<WordEntry> entries_of(std::string_view file) {
  std::vector<WordEntry> entries;
  while (!file.empty()) {
    std::size_t end = file.find('\n');
    while (end != std::string_view::npos && file.substr(end).starts_with("\n "))
      end = file.find('\n', end + 1);
    const std::string_view entry = file.substr(0, end);
    file.remove_prefix(end == std::string_view::npos ? file.size() : end + 1);
    if (entry.empty() || entry.starts_with('#')) continue;
    const std::size_t colon = entry.find(':');
    entries.push_back({entry.substr(0, colon), stripped(entry.substr(colon + 1))});
  }
  return entries;
}

std::string_view stripped(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(stripped(text.substr(0, end)));
    text.remove_prefix(end + separator.size());
  }
  pieces.push_back(stripped(text));
  return pieces;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t begin = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !is_blank(text[at])) continue;
    if (at > begin) words.push_back(text.substr(begin, at - begin));
    begin = at + 1;
  }
  return words;
}

}  // namespace cluec::reading
