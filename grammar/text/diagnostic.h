#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grammar/text/source.h"

namespace cluec {

enum class Severity { error, warning, note };

struct Diagnostic {
  Severity severity = Severity::error;
  SourcePtr source;          // Never null. For a file that cannot be read, it has the name and no text.
  std::optional<Span> span;  // Absent when the whole file is meant.
  std::string message;       // One line.
  std::string help;          // How to mend it; may be empty.

  /// Where it starts; 1:1 for a whole file.
  Location location() const;
};

using Diagnostics = std::vector<Diagnostic>;

/// A value, which is absent exactly when there is an error among the diagnostics.
template <class T>
struct Checked {
  std::optional<T> value;
  Diagnostics diagnostics;
};

bool has_errors(const Diagnostics& diagnostics);

/// The message, its place, the source line with the span marked, and the help line.
std::string render_diagnostic(const Diagnostic& diagnostic, bool colour);

}  // namespace cluec
