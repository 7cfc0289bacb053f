#pragma once

#include <cstddef>
#include <string>

#include "grammar/diagnostic.h"

namespace cluec {

/// Turns bytes as people save them (any line ending, byte-order mark, UTF-16, Windows-1252) into a Source.
Checked<SourcePtr> decode_source(std::string name, std::string bytes);

/// Reads and decodes a file of at most `max_mebibytes`. The path "-" is standard input.
Checked<SourcePtr> load_source(const std::string& path, std::size_t max_mebibytes);

}  // namespace cluec
