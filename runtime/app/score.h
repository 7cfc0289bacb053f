#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <string>

#include "runtime/app/result.h"
#include "runtime/score/score.h"

namespace cluec::app {

/// Scores one reply against one of `generate`'s records, given as its line of JSON. Its report is JSON alone.
Result<scoring::Score> score(const std::string& record, const std::string& reply, const Host& host);

/// A file of JSON, one object a line, that may be too large to hold.
struct JsonLines {
  std::string name;
  std::istream& stream;
};

struct ScoreSummary {
  std::uint64_t replies = 0;
  std::uint64_t correct = 0;
  std::uint64_t unread = 0;  // No answer was found in them.
  double credit = 0;         // The sum.
  std::uint64_t bad_lines = 0;
};

/// Writes a line of JSON for each reply. A bad line is passed to `complain` and skipped, and makes the exit
/// code that of bad input. Memory is constant while the replies follow the order of the puzzles. Otherwise
/// the puzzles' places are indexed, so their stream must be able to seek.
Result<ScoreSummary> score_all(const JsonLines& puzzles, const JsonLines& replies,
                               const std::function<void(Diagnostic)>& complain, const Host& host);

/// One sentence, without its full stop.
std::string summary_text(const ScoreSummary& summary);

}  // namespace cluec::app
