#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_set>

#include "runtime/app/generate_flags.h"
#include "runtime/app/render.h"
#include "runtime/generate/series.h"
#include "runtime/report/generated_report.h"

// A run of `generate` is prepared once. A front end then asks for its puzzles by number, on as many threads
// as it likes, and takes them in order.
namespace cluec::app {

/// It never changes, so threads may share it.
struct Generator {
  std::shared_ptr<const Series> series;
  GeneratedFormat format;
  std::uint64_t seed = 0;
  std::uint64_t start = 0;  // The first puzzle's number.
  std::uint64_t count = 1;
  bool distinct = false;              // The front end should pass the keys through DistinctKeys.
  std::optional<RenderOptions> book;  // If it is set, the front end should call generate_book.
};

/// Checks the flags and reads the files. Without a seed it picks one, and says so in a note.
Result<Generator> prepare_generator(const GenerateRequest& request, const Host& host);

struct GeneratedRecord {
  WrittenPuzzle puzzle;
  std::string report;     // In the format that was asked for.
  std::uint64_t key = 0;  // Only if the run is to be distinct.
};

/// One puzzle of the run. It throws, so call it within `attempt`.
GeneratedRecord generate_record(const Generator& generator, std::uint64_t number, const Context& context);

/// The keys that a run has seen.
class DistinctKeys {
 public:
  /// Whether the key is new. Throws CannotBeMet when so many in a row were not that the size has run out.
  bool admit(std::uint64_t key);

 private:
  std::unordered_set<std::uint64_t> seen_;
  int repeats_in_a_row_ = 0;
};

/// The whole run as a book.
Result<Written> generate_book(const Generator& generator, const RenderOptions& options, const Host& host);

/// For a request with the flag "survey".
Result<Survey> survey(const GenerateRequest& request, const Host& host);

}  // namespace cluec::app
