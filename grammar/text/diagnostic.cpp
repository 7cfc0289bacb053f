#include "grammar/text/diagnostic.h"

#include <algorithm>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

struct Palette {
  std::string_view severity, strong, margin, plain;
};

Palette palette_for(Severity severity, bool colour) {
  if (!colour) return {};
  const std::string_view tint = severity == Severity::error     ? "\x1b[1;31m"
                                : severity == Severity::warning ? "\x1b[1;33m"
                                                                : "\x1b[1;36m";
  return {tint, "\x1b[1m", "\x1b[1;34m", "\x1b[0m"};
}

std::string_view word_for(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

/// The first `most` bytes or so, made printable, with an ellipsis if there are more.
std::string head(std::string_view text, std::size_t most) {
  if (text.size() <= most) return printable(text);
  while (most > 0 && is_continuation_byte(text[most])) --most;
  return printable(text.substr(0, most)) + "…";
}

std::string tail(std::string_view text, std::size_t most) {
  if (text.size() <= most) return printable(text);
  std::size_t start = text.size() - most;
  while (start < text.size() && is_continuation_byte(text[start])) ++start;
  return "…" + printable(text.substr(start));
}

/// The part of a line before, in and after a span, each cut short so that a huge line gives a short message.
struct Excerpt {
  std::string before, marked, after;
};

Excerpt excerpt_of(const Source& source, Span span) {
  constexpr std::size_t most_bytes = 90;
  const Span line = source.line_span(source.line_at(span.begin));
  const std::uint32_t begin = std::min(span.begin, line.end);
  const std::uint32_t end = std::clamp(span.end, begin, line.end);
  const bool is_cut = end - begin > most_bytes;
  return {tail(source.text({line.begin, begin}), most_bytes), head(source.text({begin, end}), most_bytes),
          is_cut ? "" : head(source.text({end, line.end}), most_bytes)};
}

std::string render_excerpt(const Excerpt& excerpt, const std::string& line_number, const Palette& palette) {
  const std::string bar =
      formatted("{}{} |{}", palette.margin, std::string(line_number.size(), ' '), palette.plain);
  const std::string indent(display_width(excerpt.before), ' ');
  const std::string carets(std::max(display_width(excerpt.marked), 1), '^');
  return formatted("{}\n{}{} |{} {}{}{}\n{} {}{}{}{}\n", bar, palette.margin, line_number, palette.plain,
                   excerpt.before, excerpt.marked, excerpt.after, bar, indent, palette.severity, carets,
                   palette.plain);
}

}  // namespace

Location Diagnostic::location() const {
  return span ? source->locate(span->begin) : Location{};
}

bool has_errors(const Diagnostics& diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

std::string render_diagnostic(const Diagnostic& diagnostic, bool colour) {
  constexpr std::size_t most_bytes = 600;
  const Palette palette = palette_for(diagnostic.severity, colour);
  const Location place = diagnostic.location();
  const std::string line_number = std::to_string(place.line);
  const std::string margin(line_number.size(), ' ');

  std::string text =
      formatted("{}{}{}{}: {}{}\n", palette.severity, word_for(diagnostic.severity), palette.plain,
                palette.strong, head(diagnostic.message, most_bytes), palette.plain);
  if (!diagnostic.source->name().empty()) {
    text += formatted("{}{}-->{} {}", margin, palette.margin, palette.plain,
                      tail(diagnostic.source->name(), most_bytes));
    text += diagnostic.span ? formatted(":{}:{}\n", place.line, place.column) : "\n";
  }
  if (diagnostic.span)
    text += render_excerpt(excerpt_of(*diagnostic.source, *diagnostic.span), line_number, palette);
  if (!diagnostic.help.empty()) {
    text += formatted("{} {}={} {}help{}: {}\n", margin, palette.margin, palette.plain, palette.strong,
                      palette.plain, head(diagnostic.help, most_bytes));
  }
  return text;
}

}  // namespace cluec
