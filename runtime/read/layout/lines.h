#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grammar/text/source.h"
#include "runtime/read/layout/outline.h"

namespace cluec::reading {

/// A line with something on it, in plain text.
struct Line {
  Passage::Kind kind = Passage::Kind::prose;
  std::string label;
  std::string text;                // Without its bullet or label.
  std::string whole;               // With them.
  std::vector<std::string> cells;  // If it has bars or tabs, what stands between them.
  Span span;
  bool is_heading = false;  // It is marked as one, as by `##` or bold type.
  bool after_blank = false;
  bool indented = false;
};

/// Leaves out rules and page furniture. Numbered clues and options that share a line get one each.
std::vector<Line> lines_of(const Source& source);

/// Joins the line at `next` with those that it was wrapped onto, and moves `next` past them.
Line unwrapped(const std::vector<Line>& lines, std::size_t& next);

/// A quotation is never split.
std::vector<std::string> sentences_of(std::string_view text);

bool ends_in_stop(std::string_view text);
int word_count(std::string_view text);
/// Whether the text is just a phrase of the word list, such as "Clues:".
bool is_phrase_of(std::string_view list, std::string_view text);

}  // namespace cluec::reading
