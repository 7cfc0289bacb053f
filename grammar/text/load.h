#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "grammar/text/diagnostic.h"

namespace cluec {

/// Turns bytes as people save them (any line ending, byte-order mark, UTF-16, Windows-1252) into a Source.
Checked<SourcePtr> decode_source(std::string name, std::string bytes);

/// Reads a file of at most `max_mebibytes` as it is. The path "-" is standard input.
Checked<std::string> read_bytes(const std::string& path, std::size_t max_mebibytes);

/// What stands in for read_bytes where the files are not on a disk, or are to be noted as they are read.
using ReadFile = std::function<Checked<std::string>(const std::string& path, std::size_t max_mebibytes)>;

/// What messages call the file at this path.
std::string source_name(const std::string& path);

/// Reads and decodes a file.
Checked<SourcePtr> load_source(const std::string& path, std::size_t max_mebibytes,
                               const ReadFile& read = read_bytes);

}  // namespace cluec
