#include "compiler/resolve/as_written.h"

#include <string_view>

#include "grammar/lexer.h"
#include "grammar/text/unicode.h"

namespace cluec {

std::string text_as_written(const Source& source, Span span) {
  const std::string_view written = trim_spaces(source.text(span));
  if (written.find('\n') == std::string_view::npos) return std::string(written);
  std::string text;
  Lexer lexer(written, {});
  std::size_t end = 0;
  for (Token token = lexer.next(); token.kind != TokenKind::finish; token = lexer.next()) {
    if (token.kind == TokenKind::line_break) continue;
    const std::string_view gap = written.substr(end, token.span.begin - end);
    if (gap.find('\n') == std::string_view::npos) {
      text += gap;
    } else if (!text.ends_with('(') && token.kind != TokenKind::close) {
      text += ' ';
    }
    end = token.span.end;
    text += written.substr(token.span.begin, end - token.span.begin);
  }
  return text;
}

}  // namespace cluec
