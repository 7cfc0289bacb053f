#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "grammar/text/load.h"

namespace cluec {

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "not true: %s\n", what);
  std::abort();
}

/// Holds a reader to its contract: a value or else an error, and messages that are short and harmless.
template <class T>
std::optional<T> value_of(Checked<T> result) {
  require(result.value.has_value() != has_errors(result.diagnostics), "there is either a value or an error");
  for (const Diagnostic& diagnostic : result.diagnostics) {
    const Span span = diagnostic.span.value_or(Span{});
    require(span.begin <= span.end && span.end <= diagnostic.source->text().size(),
            "a span lies in its source");
    const std::string text = render_diagnostic(diagnostic, false);
    require(text.size() < 8000 && text.find('\x1b') == std::string::npos, "a message is short and plain");
  }
  return std::move(result.value);
}

inline std::optional<SourcePtr> decode_input(const std::uint8_t* data, std::size_t size) {
  return value_of(decode_source("input", std::string(data, data + size)));
}

}  // namespace cluec
