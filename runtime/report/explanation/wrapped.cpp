#include "runtime/report/explanation/wrapped.h"

#include <algorithm>

#include "grammar/text/text.h"

namespace cluec {
namespace {

constexpr int line_width = 100;

/// The size of the piece that starts the text and that no line may break: a word, or in a script without
/// spaces all up to the next wide punctuation mark.
std::size_t unbroken_size(std::string_view text) {
  std::size_t size = std::min(text.find(' '), text.size());
  for (const std::string_view mark : {"，", "。", "；", "：", "、"}) {
    const std::size_t found = text.substr(0, size).find(mark);
    if (found != std::string_view::npos && !text.substr(found + mark.size()).starts_with("”"))
      size = found + mark.size();
  }
  return size;
}

}  // namespace

std::string wrapped(const std::string& lead, std::string_view text) {
  const std::string safe = printable(text);
  const int margin = static_cast<int>(lead.size());
  std::string lines = lead;
  int width = margin;
  for (std::string_view rest = safe; !rest.empty();) {
    const std::size_t gap = rest.starts_with(' ') ? 1 : 0;
    std::string_view piece = rest.substr(0, gap + unbroken_size(rest.substr(gap)));
    rest.remove_prefix(piece.size());
    if (width > margin && width + display_width(piece) > line_width) {
      lines += "\n" + std::string(margin, ' ');
      width = margin;
      piece.remove_prefix(gap);
    }
    lines += piece;
    width += display_width(piece);
  }
  return lines + "\n";
}

}  // namespace cluec
