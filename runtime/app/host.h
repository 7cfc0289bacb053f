#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "grammar/text/load.h"
#include "runtime/support/context.h"

// The application layer has one call for each thing that cluec does. The command line, the installed library
// and the Python binding are thin callers of it. It prints nothing, starts no thread, and reaches the world
// only through the Host that its caller lends it.
namespace cluec::app {

/// Takes a report a piece at a time.
using Writer = std::function<void(std::string_view)>;

/// What a front end lends to a call.
struct Host {
  Context context;  // When to stop, and where logs and progress go.
  ReadFile read = read_bytes;
  /// A call writes its report for people to `text`, and as one line of JSON to `json`. It spends no time on
  /// one that is left empty.
  Writer text;
  Writer json;
};

/// Thrown by one of a host's callbacks to give up. It is the only exception that passes through a call.
class HostError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file that a call is to read.
struct Input {
  std::string path;                  // Also its name in reports.
  std::optional<std::string> bytes;  // If absent, the host reads them.
};

Checked<std::string> bytes_of(const Input& input, std::size_t max_mebibytes, const Host& host);
/// The same, decoded.
Checked<SourcePtr> source_of(const Input& input, std::size_t max_mebibytes, const Host& host);

}  // namespace cluec::app
