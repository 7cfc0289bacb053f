#pragma once

#include <string_view>
#include <vector>

namespace cluec {

struct EmbeddedFile {
  std::string_view path;  // Relative to runtime/, such as "themes/houses.lp".
  std::string_view text;
};

/// The themes and the page's script and styles, built into the program so that it works on its own.
std::vector<EmbeddedFile> embedded_files();

}  // namespace cluec
