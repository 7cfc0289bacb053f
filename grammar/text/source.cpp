#include "grammar/text/source.h"

#include <algorithm>
#include <utility>

#include "grammar/text/unicode.h"

namespace cluec {

Source::Source(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
  line_starts_.reserve(std::count(text_.begin(), text_.end(), '\n') + 1);
  line_starts_.push_back(0);
  for (std::size_t at = text_.find('\n'); at != std::string::npos && at + 1 < text_.size();
       at = text_.find('\n', at + 1)) {
    line_starts_.push_back(at + 1);
  }
}

std::string_view Source::text(Span span) const {
  return std::string_view(text_).substr(span.begin, span.end - span.begin);
}

int Source::line_count() const {
  return static_cast<int>(line_starts_.size());
}

int Source::line_at(std::uint32_t offset) const {
  const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return static_cast<int>(next - line_starts_.begin());
}

Location Source::locate(std::uint32_t offset) const {
  const int line = line_at(offset);
  const Span whole = line_span(line);
  return {line, static_cast<int>(count_characters(text({whole.begin, std::min(offset, whole.end)}))) + 1};
}

Span Source::line_span(int line) const {
  const std::uint32_t begin = line_starts_[line - 1];
  if (line < line_count()) return {begin, line_starts_[line] - 1};
  return {begin, static_cast<std::uint32_t>(text_.size() - (text_.ends_with('\n') ? 1 : 0))};
}

}  // namespace cluec
