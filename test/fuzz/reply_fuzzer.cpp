#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "fuzzing.h"
#include "runtime/score/score.h"

namespace cluec {
namespace {

Checked<std::string> read_nothing(const std::string& path, std::size_t) {
  return {std::nullopt,
          {{.source = std::make_shared<Source>(path, ""), .message = "there are no files here"}}};
}

}  // namespace

// The first line is a record, and the rest a reply to it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  const std::size_t end = std::min(input.find('\n'), size);
  const Checked<Json> record = Json::parse(std::make_shared<Source>("record", input.substr(0, end)));
  if (!record.value || !record.value->has("answer")) return 0;  // Without one, its puzzle would be solved.
  try {
    const scoring::Task task = scoring::read_task(*record.value, read_nothing, {});
    const scoring::Score score = scoring::score_reply(task, std::string_view(input).substr(end));
    require(score.credit >= 0 && score.credit <= 1, "credit is a share");
    require(score.correct == (score.credit == 1), "only full credit is correct");
    require(score.credit == 0 || !score.read.is_null(), "credit is for what was read");
  } catch (const std::invalid_argument&) {
    return 0;
  }
  return 0;
}

}  // namespace cluec
