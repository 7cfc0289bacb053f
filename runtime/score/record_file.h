#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <unordered_map>

#include "runtime/support/context.h"
#include "runtime/support/json.h"

namespace cluec::scoring {

struct Record {
  std::uint64_t line = 0;
  Json json;
};

struct BadLine {
  std::uint64_t line = 0;
  std::string cause;
};

/// Reads JSON, one value a line. Blank lines are skipped, and so are bad ones, each after one complaint.
class RecordFile {
 public:
  RecordFile(std::istream& stream, std::function<void(const BadLine&)> complain);

  std::optional<Record> next();
  /// The next record with that `id`. If there is none ahead, the whole stream is indexed, once.
  std::optional<Record> find(const std::string& id, const Context& context);

 private:
  struct Place {
    std::uint64_t offset = 0;
    std::uint64_t lines_before = 0;
  };

  bool read_line();
  std::optional<Record> parse_line();
  std::optional<std::string> id_of_line();
  void reject_line(std::string cause);
  void go_to(Place place);

  std::istream& stream_;
  std::function<void(const BadLine&)> complain_;
  Place next_;
  std::string line_;
  bool is_too_long_ = false;
  std::uint64_t last_complaint_ = 0;
  std::optional<std::unordered_map<std::string, Place>> index_;
};

}  // namespace cluec::scoring
