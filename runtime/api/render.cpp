#include "cluec/render.h"

#include "runtime/api/convert.h"
#include "runtime/app/render.h"

namespace cluec::api {

Result<std::string> render(const std::vector<Puzzle>& puzzles, const RenderOptions& options,
                           const Limits& limits) {
  std::string text;
  const app::RenderOptions wanted{options.format, options.answers, options.tables, options.title,
                                  options.easiest_first};
  return export_result(app::render_all(each(puzzles, Access::document), wanted, host_for(limits, &text)),
                       [&](app::Written) { return std::move(text); });
}

}  // namespace cluec::api
