#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/puzzle.h"
#include "runtime/solve/solve.h"

namespace cluec {

/// Writes what `solve` found, as text or as a line of JSON, one solution at a time.
class SolveReport {
 public:
  struct Options {
    std::string file;
    bool json = false;
    bool name_file = false;               // In the text's heading.
    std::optional<Statement> last_words;  // In a dialogue, the statement that left no candidate.
    int last_repetition = 0;
  };

  /// Starts the report. The arguments must outlive it.
  SolveReport(const Puzzle& puzzle, const SolveResult& result, Options options,
              std::function<void(std::string_view)> write);

  void add(const Solution& solution);
  /// `listed_all` says that no other solution exists.
  void finish(bool listed_all);
  /// Closes the report without a verdict.
  void run_out_of_time();

 private:
  std::string verdict(bool listed_all) const;

  const Puzzle& puzzle_;
  const SolveResult& result_;
  Options options_;
  std::function<void(std::string_view)> write_;
  std::size_t listed_ = 0;
};

/// "line 9", or "line 9, repetition 2".
std::string turn_name(const Statement& statement, int repetition);

}  // namespace cluec
