#pragma once

#include <memory>
#include <string>
#include <utility>

#include "cluec/result.h"

namespace cluec {
struct Puzzle;
}

namespace cluec::api {

/// A compiled puzzle. It never changes, is cheap to copy, and may be shared between threads.
class Puzzle {
 public:
  const std::string& title() const;

 private:
  friend struct Access;
  explicit Puzzle(std::shared_ptr<const cluec::Puzzle> compiled) : compiled_(std::move(compiled)) {}

  std::shared_ptr<const cluec::Puzzle> compiled_;
};

/// Compiles the bytes of an `.lp` file, which messages call `name`. `candidates from` may read any file that
/// the process can, starting from the working directory.
Result<Puzzle> parse(const std::string& text, const std::string& name = "puzzle.lp");

/// The same for a file, whose tables lie beside it.
Result<Puzzle> parse_file(const std::string& path);

}  // namespace cluec::api
