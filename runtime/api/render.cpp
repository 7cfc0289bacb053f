#include "cluec/render.h"

#include "runtime/api/convert.h"
#include "runtime/app/render.h"

namespace cluec::api {

Result<std::string> render(const std::vector<Puzzle>& puzzles, const RenderOptions& options,
                           const Limits& limits) {
  std::string text;
  return export_result(app::render_all(each(puzzles, Access::document), {options.format, options.answers},
                                       host_for(limits, &text)),
                       [&](app::Written) { return std::move(text); });
}

}  // namespace cluec::api
