#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/support/json.h"

namespace cluec {

/// Text as HTML that shows it as typed, in an element or in a quoted attribute.
std::string escape_html(std::string_view text);

/// Each text, escaped, in an element of its own. `attributes` is markup, and starts with a space.
std::string html_elements(std::string_view tag, const std::vector<std::string>& texts,
                          std::string_view attributes = "");

/// JSON that cannot end the script element that holds it.
std::string script_json(const Json& json);

}  // namespace cluec
