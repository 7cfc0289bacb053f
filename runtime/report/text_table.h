#pragma once

#include <string>
#include <vector>

namespace cluec {

/// Rows as aligned columns, with a rule under the first row. Control characters are made visible.
std::string text_table(const std::vector<std::vector<std::string>>& rows);

}  // namespace cluec
