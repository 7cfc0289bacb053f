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

/// The first row has the headings. The caption may be empty.
std::string html_table(std::string_view caption, const std::vector<std::vector<std::string>>& rows);

/// JSON that cannot end the script element that holds it. Its texts are printable, as in escape_html, since
/// the script puts them on the page.
std::string script_json(const Json& json);

}  // namespace cluec
