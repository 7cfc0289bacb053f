#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cluec {

/// A half-open range of bytes in a Source.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A line and a column, counted from 1. Columns count characters.
struct Location {
  int line = 1;
  int column = 1;
};

/// Named text: valid UTF-8 whose lines end in '\n'.
class Source {
 public:
  Source(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  std::string_view text(Span span) const;

  int line_count() const;
  int line_at(std::uint32_t offset) const;
  Location locate(std::uint32_t offset) const;
  /// The span of a line, without its line break.
  Span line_span(int line) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
};

using SourcePtr = std::shared_ptr<const Source>;

}  // namespace cluec
