#include "cluec/solve.h"

#include "runtime/api/convert.h"
#include "runtime/app/solve.h"

namespace cluec::api {

Result<Solved> solve(const Puzzle& puzzle, const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  std::string text;
  std::string json;
  return export_result(app::solve(document, {}, host_for(limits, &text, &json)),
                       [&](const SolveResult& result) {
                         Solved solved = exported(*document.puzzle, result);
                         solved.text = std::move(text);
                         solved.json = std::move(json);
                         return solved;
                       });
}

Result<std::uint64_t> list_solutions(const Puzzle& puzzle, const std::function<bool(const Solution&)>& visit,
                                     const Limits& limits) {
  const app::Document& document = Access::document(puzzle);
  std::uint64_t shown = 0;
  const auto show = [&](const cluec::Solution& solution) {
    const Solution named = exported(*document.puzzle, solution);
    ++shown;
    return call_back([&] { return visit(named); });
  };
  return with_callbacks([&] {
    return export_result(app::solve(document, {.limit = UINT64_MAX, .visit = show}, host_for(limits)),
                         [&](const SolveResult&) { return shown; });
  });
}

Result<std::string> count(const Puzzle& puzzle, const Limits& limits) {
  return export_result(app::count(Access::document(puzzle), host_for(limits)),
                       [](std::string& digits) { return std::move(digits); });
}

}  // namespace cluec::api
