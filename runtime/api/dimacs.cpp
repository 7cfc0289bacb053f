#include "cluec/dimacs.h"

#include "runtime/api/convert.h"
#include "runtime/app/dimacs.h"

namespace cluec::api {

Result<std::string> dimacs(const Puzzle& puzzle, const Limits& limits) {
  return dimacs_with(puzzle, {}, limits);
}

Result<std::string> dimacs_with(const Puzzle& puzzle, const DimacsOptions& options, const Limits& limits) {
  std::string text;
  return export_result(
      app::dimacs(Access::document(puzzle), {options.other, options.classic}, host_for(limits, &text)),
      [&](app::Written) { return std::move(text); });
}

Result<Decoded> decode(const Puzzle& puzzle, const std::string& output, const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  Decoded decoded;
  const app::Host host = host_for(limits, &decoded.text, &decoded.json);
  return export_result(app::decode(document, {"model", output}, host), [&](const app::Decoded& found) {
    if (found.model) decoded.model = exported(*document.puzzle, *found.model);
    decoded.is_solution = found.is_solution;
    return std::move(decoded);
  });
}

}  // namespace cluec::api
