#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace cluec {

/// How many cores this process may run on, which `taskset` or a job scheduler may have limited.
int usable_cores();

/// Makes numbered pieces of text on several threads and hands them over in order, in constant memory.
struct OrderedStream {
  struct Piece {
    std::string text;
    std::uint64_t key = 0;  // For `admits`.
  };

  std::uint64_t count = 1;
  int jobs = 1;  // Fewer work if the system has no more threads to give.
  /// Makes the piece with that index, from 0.
  std::function<Piece(std::uint64_t index)> make;
  /// Takes whole pieces, with the number handed over so far. It runs on the caller's thread, and while other
  /// threads work it does so several times a second, with no text if need be.
  std::function<void(std::string_view text, std::uint64_t done)> deliver;
  /// If set, it sees each piece's key in order, and for each piece that it turns down another is made.
  std::function<bool(std::uint64_t key)> admits;

  /// If `make` or `admits` throws, so does this, after delivering the pieces before that one.
  void run() const;
};

}  // namespace cluec
