#include "runtime/report/html/markup.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {

std::string escape_html(std::string_view text) {
  std::string html;
  for (const char byte : printable(text)) {
    switch (byte) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += byte;
    }
  }
  return html;
}

std::string html_elements(std::string_view tag, const std::vector<std::string>& texts,
                          std::string_view attributes) {
  std::string html;
  for (const std::string& text : texts)
    html += formatted("<{0}{1}>{2}</{0}>\n", tag, attributes, escape_html(text));
  return html;
}

std::string script_json(const Json& json) {
  std::string safe;
  for (const char byte : json.dump()) {
    if (byte == '<') {
      safe += "\\u003c";
    } else {
      safe += byte;
    }
  }
  return safe;
}

}  // namespace cluec
