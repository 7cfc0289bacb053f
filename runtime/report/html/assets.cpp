#include "runtime/report/html/assets.h"

#include <algorithm>
#include <stdexcept>

#include "grammar/text/formatted.h"
#include "runtime/support/embedded_files.h"

namespace cluec {
namespace {

constexpr std::string_view folder = "report/page/";
constexpr std::string_view entry_module = "report/page/main.js";

/// The text without the blanks and comments that it starts with.
std::string_view from_next_code(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \n")));
    if (!text.starts_with("//") && !text.starts_with("/*")) return text;
    const std::string_view closer = text.starts_with("//") ? "\n" : "*/";
    text.remove_prefix(text.find(closer) + closer.size());
  }
}

/// Drops a module's imports, each of which is one line, and the word `export`. Comments and indents go to
/// save room.
void append_code(std::string& code, std::string_view text) {
  constexpr std::string_view export_word = "export ";
  for (text = from_next_code(text); !text.empty(); text = from_next_code(text)) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size());
    if (line.starts_with("import ") || line == "export {};") continue;
    if (line.starts_with(export_word)) line.remove_prefix(export_word.size());
    code.append(line).push_back('\n');
  }
}

}  // namespace

std::string_view page_file(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with(folder) && file.path.substr(folder.size()) == name) return file.text;
  }
  throw std::logic_error("the page's file " + std::string(name) + " is not built in");
}

std::string page_styles(std::string_view media, std::initializer_list<std::string_view> names) {
  std::string styles = media.empty() ? "<style>\n" : formatted("<style media=\"{}\">\n", media);
  for (const std::string_view name : names) append_code(styles, page_file(name));
  return styles + "</style>\n";
}

std::string page_script() {
  std::string script;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.ends_with(".js") && file.path != entry_module) append_code(script, file.text);
  }
  // It comes last because it alone runs at once.
  append_code(script, page_file("main.js"));
  return script;
}

}  // namespace cluec
