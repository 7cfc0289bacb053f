#include "compiler/resolve/as_written.h"

#include <algorithm>
#include <string_view>

namespace cluec {
namespace {

bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with("“") || text.starts_with("”") || text.starts_with("„");
}

// Outside quotes, a `#` that parsed can only start a comment.
std::string_view without_comment(std::string_view line) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '#' && !is_quoted) return line.substr(0, i);
    if (line[i] == '\\' && is_quoted) {
      ++i;
    } else if (starts_with_quote(line.substr(i))) {
      is_quoted = !is_quoted;
    }
  }
  return line;
}

std::string_view trimmed(std::string_view line) {
  const std::size_t begin = line.find_first_not_of(" \t");
  return begin == std::string_view::npos ? "" : line.substr(begin, line.find_last_not_of(" \t") + 1 - begin);
}

}  // namespace

std::string text_as_written(const Source& source, Span span) {
  std::string_view rest = source.text(span);
  std::string text;
  while (!rest.empty()) {
    const std::size_t end = rest.find('\n');
    const bool is_last = end == std::string_view::npos;
    const std::string_view line = trimmed(is_last ? rest : without_comment(rest.substr(0, end)));
    if (!text.empty() && !line.empty() && text.back() != '(' && line.front() != ')') text += ' ';
    text += line;
    rest.remove_prefix(is_last ? rest.size() : end + 1);
  }
  return text;
}

}  // namespace cluec
