#pragma once

#include <string>
#include <string_view>

namespace cluec {

/// The text of a file in runtime/report/page/, such as "print.css".
std::string_view page_file(std::string_view name);

/// The page's modules joined into one, since a page that stands alone has nowhere to import from.
std::string page_script();

}  // namespace cluec
