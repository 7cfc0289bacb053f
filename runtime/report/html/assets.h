#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace cluec {

/// The text of a file in runtime/report/page/, such as "page.html".
std::string_view page_file(std::string_view name);

/// A style element with these sheets in order, for one kind of media, or for all if that is empty.
std::string page_styles(std::string_view media, std::initializer_list<std::string_view> names);

/// The page's modules joined into one, since a page that stands alone has nowhere to import from.
std::string page_script();

}  // namespace cluec
