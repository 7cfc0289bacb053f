#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cluec/result.h"

namespace cluec::api {

/// A compiled puzzle. It never changes, is cheap to copy, and may be shared between threads.
class Puzzle {
 public:
  const std::string& title() const;

 private:
  friend struct Access;
  struct Compiled;
  explicit Puzzle(std::shared_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

  std::shared_ptr<const Compiled> compiled_;
};

/// Compiles the bytes of an `.lp` file, which messages call `name`. `candidates from` may read any file that
/// the process can, starting from the working directory.
Result<Puzzle> parse(const std::string& text, const std::string& name = "puzzle.lp");

/// The same for a file, whose tables lie beside it.
Result<Puzzle> parse_file(const std::string& path);

struct ParseOptions {
  std::string name = "puzzle.lp";
  std::string language;  // A code such as "de", for explanations and pages; by default, the puzzle's own.
  /// Gives the bytes of a table, or nothing if there is none. If it is set, no file is opened.
  std::function<std::optional<std::string>(const std::string& path)> read_table;
};

Result<Puzzle> parse_with(const std::string& text, const ParseOptions& options);

/// The puzzle with these statements appended, as by --assume.
Result<Puzzle> assume(const Puzzle& puzzle, const std::vector<std::string>& statements);

/// The text in the standard layout, as `cluec fmt` writes it.
Result<std::string> format_source(const std::string& text, const std::string& name = "puzzle.lp");

}  // namespace cluec::api
