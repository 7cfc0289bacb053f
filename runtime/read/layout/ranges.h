#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cluec::reading {

/// The items of "1 to 5", "1st-4th" or "Monday through Friday", if the text is no more than that.
std::vector<std::string> items_of_range(std::string_view text);

}  // namespace cluec::reading
