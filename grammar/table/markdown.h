#pragma once

#include <optional>
#include <string_view>

#include "grammar/text/source.h"

namespace cluec {

struct MarkdownTable {
  Span span;
  bool has_bars = false;     // It is drawn with `|`. Otherwise it is separated text inside a fence.
  std::optional<Span> next;  // The line that shows that another one follows.
};

/// The first table in a text that is Markdown, as one pasted from a chat or a web page is.
std::optional<MarkdownTable> find_markdown_table(std::string_view text);

}  // namespace cluec
