#define FMT_HEADER_ONLY 1
#include "grammar/text/formatted.h"

#include <fmt/format.h>

namespace cluec {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

}  // namespace cluec
