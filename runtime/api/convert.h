#pragma once

#include <algorithm>
#include <exception>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "cluec/solve.h"
#include "runtime/app/document.h"
#include "runtime/solve/solve.h"

// The installed interface calls the application layer, and copies its results into types of its own, so that
// the inner ones are free to change.
namespace cluec::api {

struct Puzzle::Compiled {
  app::Document document;
  ReadFile read;  // Where its tables came from.
};

struct Access {
  static Puzzle wrap(app::Document document, ReadFile read);
  static const app::Document& document(const Puzzle& puzzle) { return puzzle.compiled_->document; }
  static const ReadFile& reader(const Puzzle& puzzle) { return puzzle.compiled_->read; }
};

/// A host that keeps to the limits, and collects each report for which it is given a string.
app::Host host_for(const Limits& limits, std::string* text = nullptr, std::string* json = nullptr);

std::vector<Diagnostic> exported_diagnostics(const app::Ending& ending);
Failure exported(app::Exit exit);
Status exported(cluec::Status status);
Solution exported(const cluec::Puzzle& puzzle, const cluec::Solution& solution);
Solved exported(const cluec::Puzzle& puzzle, const SolveResult& result);

/// A call's result, with its value passed through `convert`. A verdict such as "no solution" is no failure.
template <class T, class Convert>
auto export_result(app::Result<T> inner, Convert convert) {
  Result<std::invoke_result_t<Convert, T&>> result{.diagnostics = exported_diagnostics(inner)};
  if (inner.value && (inner.exit == app::Exit::done || inner.exit == app::Exit::unmet)) {
    result.value.emplace(convert(*inner.value));
  } else {
    result.failure = exported(inner.exit);
  }
  return result;
}

template <class From, class Convert>
auto each(const std::vector<From>& values, Convert convert) {
  std::vector<std::decay_t<std::invoke_result_t<Convert, const From&>>> converted;
  converted.reserve(values.size());
  std::ranges::transform(values, std::back_inserter(converted), convert);
  return converted;
}

/// What the caller's own function throws is no failure of ours. This carries it through the application
/// layer, and with_callbacks throws it again on the other side.
template <class Callback>
auto call_back(Callback callback) try {
  return callback();
} catch (...) {
  std::throw_with_nested(app::HostError("a callback failed"));
}

template <class Call>
auto with_callbacks(Call call) try {
  return call();
} catch (const app::HostError& error) {
  std::rethrow_if_nested(error);
  throw;
}

}  // namespace cluec::api
