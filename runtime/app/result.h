#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include "grammar/text/diagnostic.h"
#include "runtime/app/host.h"

namespace cluec::app {

/// The program's exit codes. A higher number is worse.
enum class Exit { done = 0, unmet = 1, bad_input = 2, out_of_time = 3 };

template <class T>
struct Result;

/// How a call ended, and what it has to tell the user beside its report.
struct Ending {
  /// Thrown to end a call whose diagnostics already say why.
  struct Refused {
    std::string_view status;  // For the JSON.
  };

  Exit exit = Exit::done;
  Diagnostics diagnostics;
  std::string details;  // A report that goes with an error, in whole lines; usually empty.

  /// Keeps the diagnostics and gives the value. If there is none, the call ends as bad input.
  template <class T>
  T need(Checked<T> checked, std::string_view status = "error") {
    diagnostics.insert(diagnostics.end(), checked.diagnostics.begin(), checked.diagnostics.end());
    if (checked.value) return std::move(*checked.value);
    exit = Exit::bad_input;
    throw Refused{status};
  }

  /// The same for a call made within this one, whose failure becomes this one's.
  template <class T>
  T need(Result<T> inner) {
    diagnostics.insert(diagnostics.end(), inner.diagnostics.begin(), inner.diagnostics.end());
    if (inner.value) return std::move(*inner.value);
    exit = inner.exit;
    details = inner.details;
    throw Refused{exit == Exit::out_of_time ? "timeout" : "error"};
  }
};

/// What every call returns. Without a value there is an error among the diagnostics. With one, the exit code
/// still gives the verdict: a puzzle that is found to have no solution has a result, and is `unmet`.
template <class T>
struct Result : Ending {
  std::optional<T> value;
};

/// The value of a call that has only its report to give.
struct Written {};

/// A diagnostic about a whole file, or about no file if the name is empty.
Diagnostic remark(Severity severity, const std::string& file, std::string message, std::string help = "");

/// Notes what the exception being handled means to the user, and returns its status in JSON. This is the one
/// mapping from failures to exit codes.
std::string_view note_failure(const std::string& file, const Context& context, Ending& ending);

/// The same, and it writes the failure as the call's JSON.
void report_failure(const std::string& file, const Host& host, Ending& ending);

/// Runs the body of a call, which is given the Ending to fill in, and turns whatever stops it into a result.
template <class Work>
auto attempt(const std::string& file, const Host& host, Work work) {
  Result<std::invoke_result_t<Work, Ending&>> result;
  try {
    result.value.emplace(work(result));
  } catch (const HostError&) {
    throw;
  } catch (...) {
    report_failure(file, host, result);
  }
  return result;
}

}  // namespace cluec::app
