#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace cluec::api {

struct Diagnostic {
  bool is_error = true;  // Otherwise it is a warning or a note.
  std::string file;
  int line = 0;  // From 1, like the column, which counts characters; 0 if it has no place.
  int column = 0;
  std::string message;
  std::string help;  // How to mend it; may be empty.
  std::string text;  // All of it as the program prints it, with the source line marked.
  int end_line = 0;  // The place just after the text that is meant.
  int end_column = 0;
};

/// Why a call has no value. The numbers are the program's exit codes.
enum class Failure { none = 0, cannot_be_met = 1, bad_input = 2, out_of_time = 3 };

/// What every call returns: a value, or else a failure and at least one error that explains it.
template <class T>
struct Result {
  std::optional<T> value;
  Failure failure = Failure::none;
  std::vector<Diagnostic> diagnostics;

  explicit operator bool() const { return value.has_value(); }
  const T& operator*() const { return value.value(); }
  const T* operator->() const { return &value.value(); }
};

struct Limits {
  std::optional<double> seconds;              // After this long, a search fails with out_of_time.
  const std::atomic<bool>* cancel = nullptr;  // So it does soon after another thread sets this.
};

}  // namespace cluec::api
