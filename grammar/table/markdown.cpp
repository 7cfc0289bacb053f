#include "grammar/table/markdown.h"

#include <algorithm>

#include "grammar/text/unicode.h"

namespace cluec {
namespace {

bool is_fence(std::string_view line) {
  return (line.starts_with("```") || line.starts_with("~~~")) && line.find_first_of(",;\t|") == line.npos;
}

/// Such as `|---|:-:|`.
bool is_rule(std::string_view line) {
  return line.find('|') != line.npos && line.find('-') != line.npos &&
         line.find_first_not_of("|-: ") == line.npos;
}

class LineCursor {
 public:
  explicit LineCursor(std::string_view text) : text_(text) { move_to(0); }

  bool is_done() const { return span_.begin == text_.size(); }
  Span span() const { return span_; }
  std::string_view line() const { return trim_spaces(text_.substr(span_.begin, span_.end - span_.begin)); }
  std::uint32_t previous_begin() const { return previous_begin_; }

  void advance() {
    previous_begin_ = span_.begin;
    move_to(std::min<std::size_t>(span_.end + 1, text_.size()));
  }

  /// Moves to the next fence or rule that is not inside a quoted cell, and says whether there is one.
  bool find_mark(int most_lines) {
    for (bool is_quoted = false; !is_done() && most_lines-- > 0; advance()) {
      if (!is_quoted && (is_fence(line()) || (is_rule(line()) && follows_bars()))) return true;
      is_quoted ^= std::ranges::count(line(), '"') % 2 == 1;
    }
    return false;
  }

 private:
  bool follows_bars() const {
    return text_.substr(previous_begin_, span_.begin - previous_begin_).find('|') != text_.npos;
  }

  void move_to(std::size_t begin) {
    span_ = {static_cast<std::uint32_t>(begin),
             static_cast<std::uint32_t>(std::min(text_.find('\n', begin), text_.size()))};
  }

  std::string_view text_;
  Span span_;
  std::uint32_t previous_begin_ = 0;
};

MarkdownTable read_bars(LineCursor& lines) {
  const std::uint32_t begin = lines.previous_begin();
  while (lines.line().find('|') != std::string_view::npos) lines.advance();
  return {{begin, lines.span().begin}, true};
}

MarkdownTable read_fenced(LineCursor& lines) {
  lines.advance();
  const std::uint32_t begin = lines.span().begin;
  std::optional<MarkdownTable> drawn;
  if (lines.find_mark(3) && is_rule(lines.line())) drawn = read_bars(lines);
  while (!lines.is_done() && !is_fence(lines.line())) lines.advance();
  const Span inside{begin, lines.span().begin};
  lines.advance();
  return drawn.value_or(MarkdownTable{inside});
}

}  // namespace

std::optional<MarkdownTable> find_markdown_table(std::string_view text) {
  constexpr int most_lines_of_prose = 100;
  LineCursor lines(text);
  if (!lines.find_mark(most_lines_of_prose)) return std::nullopt;
  MarkdownTable table = is_fence(lines.line()) ? read_fenced(lines) : read_bars(lines);
  if (lines.find_mark(most_lines_of_prose)) table.next = lines.span();
  return table;
}

}  // namespace cluec
