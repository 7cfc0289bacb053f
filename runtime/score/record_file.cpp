#include "runtime/score/record_file.h"

#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "grammar/text/formatted.h"

namespace cluec::scoring {
namespace {

constexpr std::size_t max_line_mebibytes = 64;

}  // namespace

RecordFile::RecordFile(std::istream& stream, std::function<void(const BadLine&)> complain)
    : stream_(stream), complain_(std::move(complain)) {}

std::optional<Record> RecordFile::next() {
  while (read_line()) {
    if (std::optional<Record> record = parse_line()) return record;
  }
  return std::nullopt;
}

std::optional<Record> RecordFile::find(const std::string& id, const Context& context) {
  while (!index_ && read_line()) {
    context.check_time();
    if (id_of_line() == id) return parse_line();
  }
  if (!index_) {
    go_to({});
    index_.emplace();
    for (Place start = next_; read_line(); start = next_) {
      context.check_time();
      if (std::optional<std::string> own = id_of_line()) index_->emplace(std::move(*own), start);
    }
  }
  const auto found = index_->find(id);
  if (found == index_->end()) return std::nullopt;
  go_to(found->second);
  return read_line() ? parse_line() : std::nullopt;
}

/// In pieces, so that a line without an end cannot fill the memory.
bool RecordFile::read_line() {
  line_.clear();
  is_too_long_ = false;
  const std::uint64_t start = next_.offset;
  std::array<char, 1 << 14> piece;
  for (bool goes_on = true; goes_on;) {
    stream_.getline(piece.data(), piece.size());
    if (stream_.bad()) throw std::invalid_argument("the file cannot be read");
    const auto taken = static_cast<std::size_t>(stream_.gcount());
    next_.offset += taken;
    is_too_long_ = is_too_long_ || line_.size() > max_line_mebibytes << 20;
    if (!is_too_long_) line_.append(piece.data(), stream_.good() ? taken - 1 : taken);
    goes_on = stream_.fail() && !stream_.eof();
    if (goes_on) stream_.clear();
  }
  ++next_.lines_before;
  return next_.offset > start;
}

std::optional<Record> RecordFile::parse_line() {
  if (is_too_long_)
    reject_line(formatted("this line is longer than the limit of {} MiB", max_line_mebibytes));
  if (is_too_long_ || line_.find_first_not_of(" \t\r") == line_.npos) return std::nullopt;
  Checked<Json> parsed = Json::parse(std::make_shared<Source>("", line_));
  if (parsed.value) return Record{next_.lines_before, std::move(*parsed.value)};
  reject_line(parsed.diagnostics[0].message);
  return std::nullopt;
}

/// `generate` writes the id first, which spares parsing the lines that are passed over.
std::optional<std::string> RecordFile::id_of_line() {
  constexpr std::string_view opening = R"({"id":)";
  const std::size_t end = line_.find_first_not_of("0123456789", opening.size());
  if (line_.starts_with(opening) && end > opening.size() && end != line_.npos && line_[end] == ',')
    return line_.substr(opening.size(), end - opening.size());
  const std::optional<Record> record = parse_line();
  if (record && record->json.has("id")) return record->json["id"].text();
  if (record) reject_line("this puzzle has no `id`");
  return std::nullopt;
}

void RecordFile::reject_line(std::string cause) {
  if (next_.lines_before <= last_complaint_) return;
  last_complaint_ = next_.lines_before;
  complain_({last_complaint_, std::move(cause)});
}

void RecordFile::go_to(Place place) {
  stream_.clear();
  if (!stream_.seekg(static_cast<std::streamoff>(place.offset)))
    throw std::invalid_argument(
        "the puzzles cannot be read a second time, so the replies must follow their order");
  next_ = place;
}

}  // namespace cluec::scoring
