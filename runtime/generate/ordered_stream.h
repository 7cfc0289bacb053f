#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace cluec {

/// Makes numbered pieces of text on several threads and hands them over in order, in constant memory.
struct OrderedStream {
  std::uint64_t count = 1;
  int jobs = 1;
  /// Makes the piece with that index, from 0.
  std::function<std::string(std::uint64_t index)> make;
  /// Takes whole pieces, with the number handed over so far. It runs on the caller's thread several times a
  /// second, with no text if need be.
  std::function<void(std::string_view text, std::uint64_t done)> deliver;

  /// If `make` throws, so does this, after delivering the pieces before that one.
  void run() const;
};

}  // namespace cluec
