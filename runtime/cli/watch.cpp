#include "runtime/cli/watch.h"

#include <filesystem>
#include <thread>
#include <utility>

#include "runtime/app/document.h"

namespace cluec {
namespace {

using Paths = std::vector<std::filesystem::path>;
using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

/// A table is watched even while it or the puzzle is broken. A pipe is left unread.
void add_tables(const std::string& puzzle, Paths& paths) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(puzzle, ignored)) return;
  for (const std::string& table : app::tables_named({puzzle}, {})) paths.emplace_back(table);
}

/// A missing file has a stamp of its own.
Stamps stamps_of(const Paths& paths) {
  Stamps stamps;
  std::error_code ignored;
  for (const std::filesystem::path& path : paths) {
    stamps.emplace_back(std::filesystem::last_write_time(path, ignored),
                        std::filesystem::file_size(path, ignored));
  }
  return stamps;
}

/// Polling works on every file system and with editors that save by renaming. A save may take several steps,
/// so the files must also have come to rest.
void wait_for_change(const Paths& paths, const Stamps& seen) {
  for (Stamps before = seen;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    Stamps now = stamps_of(paths);
    if (now != seen && now == before) return;
    before = std::move(now);
  }
}

}  // namespace

void watch_puzzles(const std::vector<std::string>& paths, const std::function<void()>& react) {
  for (;;) {
    Paths watched(paths.begin(), paths.end());
    for (const std::string& path : paths) add_tables(path, watched);
    const Stamps seen = stamps_of(watched);
    react();
    wait_for_change(watched, seen);
  }
}

}  // namespace cluec
