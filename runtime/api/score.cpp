#include "cluec/score.h"

#include "runtime/api/convert.h"
#include "runtime/app/score.h"

namespace cluec::api {

Result<Score> score(const std::string& record, const std::string& reply, const Limits& limits) {
  std::string json;
  return export_result(
      app::score(record, reply, host_for(limits, nullptr, &json)), [&](const scoring::Score& found) {
        const auto read = found.read.is_null() ? std::nullopt : std::optional(found.read.text());
        return Score{found.correct, found.credit, read, std::move(json)};
      });
}

}  // namespace cluec::api
