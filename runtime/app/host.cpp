#include "runtime/app/host.h"

#include "grammar/text/formatted.h"
#include "runtime/app/result.h"

namespace cluec::app {

Checked<std::string> bytes_of(const Input& input, std::size_t max_mebibytes, const Host& host) {
  if (!input.bytes) return host.read(input.path, max_mebibytes);
  if (input.bytes->size() <= max_mebibytes << 20) return {*input.bytes};
  const std::string message = formatted("this text is larger than the limit of {} MiB", max_mebibytes);
  return {std::nullopt, {remark(Severity::error, input.path, message)}};
}

Checked<SourcePtr> source_of(const Input& input, std::size_t max_mebibytes, const Host& host) {
  return load_source(input.path, max_mebibytes,
                     [&](const std::string&, std::size_t limit) { return bytes_of(input, limit, host); });
}

}  // namespace cluec::app
