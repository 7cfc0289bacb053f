# Writes OUTPUT, a source file that defines embedded_files() with the bytes of FILES.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(SIZE ${path} size)
  string(APPEND entries "    {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"runtime/support/embedded_files.h\"

namespace {
constexpr cluec::EmbeddedFile all_embedded_files[] = {
${entries}};
}  // namespace

std::vector<cluec::EmbeddedFile> cluec::embedded_files() {
  return {std::begin(all_embedded_files), std::end(all_embedded_files)};
}
")
