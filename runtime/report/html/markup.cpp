#include "runtime/report/html/markup.h"

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

Json with_printable_texts(const Json& json) {
  if (json.is_string()) return printable(json.text());
  Json copy = json.is_array() ? Json::array() : json;
  for (const Json& element : json.elements()) copy.push(with_printable_texts(element));
  for (const auto& [key, value] : json.fields()) copy.set(key, with_printable_texts(value));
  return copy;
}

}  // namespace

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

std::string html_table(std::string_view caption, const std::vector<std::vector<std::string>>& rows) {
  std::string html =
      caption.empty() ? "<table>\n" : formatted("<table><caption>{}</caption>\n", escape_html(caption));
  html += formatted("<thead><tr>{}</tr></thead>\n", html_elements("th", rows[0]));
  for (std::size_t row = 1; row < rows.size(); ++row)
    html += formatted("<tr>{}</tr>\n", html_elements("td", rows[row]));
  return html + "</table>";
}

std::string script_json(const Json& json) {
  std::string safe;
  for (const char byte : with_printable_texts(json).dump()) {
    if (byte == '<') {
      safe += "\\u003c";
    } else {
      safe += byte;
    }
  }
  return safe;
}

}  // namespace cluec
