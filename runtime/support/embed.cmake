# Writes OUTPUT, a source file that defines embedded_files() with the bytes of FILES.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "      {\"${path}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"runtime/support/embedded_files.h\"

std::vector<cluec::EmbeddedFile> cluec::embedded_files() {
  return {
${entries}  };
}
")
