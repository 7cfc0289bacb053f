#include "grammar/text/load.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

Diagnostic about_file(std::string name, std::string message, std::string help) {
  return {Severity::error, std::make_shared<Source>(std::move(name), ""), std::nullopt, std::move(message),
          std::move(help)};
}

/// What the bytes are, if their signature shows that they are not plain text.
std::optional<std::string_view> foreign_format(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> signatures{{
      {"PK\x03\x04", "a zip archive, such as an Excel or Word file"},
      {"\xD0\xCF\x11\xE0", "an Excel or Word file"},
      {"%PDF-", "a PDF document"},
      {"{\\rtf", "a rich text (RTF) document"},
      {"\x89PNG", "a picture"},
      {"\xFF\xD8\xFF", "a picture"},
      {"\x1F\x8B", "a gzip archive"},
      {"\177ELF", "a binary program"},
  }};
  for (const auto& [signature, format] : signatures) {
    if (bytes.starts_with(signature)) return format;
  }
  return std::nullopt;
}

/// UTF-16 or UTF-32.
struct WideEncoding {
  std::size_t unit_bytes;
  bool big_endian;
};

std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  if (bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4))) return WideEncoding{4, false};
  if (bytes.starts_with(std::string_view("\0\0\xFE\xFF", 4))) return WideEncoding{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  // Without a byte-order mark, UTF-16 shows itself by the zero byte beside each ASCII character.
  const std::string_view sample = bytes.substr(0, 512);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == 0 ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 4 > sample.size() && fewer * 8 < more) return WideEncoding{2, zeros[0] > zeros[1]};
  return std::nullopt;
}

char32_t unit_at(std::string_view bytes, std::size_t at, WideEncoding encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit_bytes; ++i) {
    const std::size_t index = at + (encoding.big_endian ? i : encoding.unit_bytes - 1 - i);
    unit = unit << 8 | static_cast<unsigned char>(bytes[index]);
  }
  return unit;
}

std::optional<std::string> from_wide(std::string_view bytes, WideEncoding encoding) {
  if (bytes.size() % encoding.unit_bytes != 0) return std::nullopt;
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += encoding.unit_bytes) {
    char32_t code = unit_at(bytes, at, encoding);
    if (encoding.unit_bytes == 2 && code >> 10 == 0xD800 >> 10 && at + 2 < bytes.size()) {
      const char32_t low = unit_at(bytes, at += 2, encoding);
      if (low >> 10 == 0xDC00 >> 10) code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    }
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
    append_character(text, code);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    append_character(text, code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
  }
  return text;
}

bool is_binary(std::string_view text) {
  const auto controls = std::count_if(text.begin(), text.end(), [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != '\x1b');
  });
  return text.find('\0') != std::string_view::npos || (controls > 2 && controls * 20 > std::ssize(text));
}

void unify_line_breaks(std::string& text) {
  constexpr std::string_view line_separator = "\u2028";
  constexpr std::string_view paragraph_separator = "\u2029";
  if (text.ends_with('\x1A')) text.pop_back();  // The end-of-file mark of DOS.
  std::size_t kept = std::min(text.find('\r'), text.find(line_separator[0]));
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.starts_with(line_separator) || rest.starts_with(paragraph_separator)) {
      text[kept++] = '\n';
      at += line_separator.size() - 1;
    } else if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (text[at + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

/// Whether there is nothing to decode, as in most files.
bool is_plain_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; });
}

struct Utf8Survey {
  std::optional<std::uint32_t> first_invalid;
  std::size_t invalid = 0;
  std::size_t multibyte = 0;
};

Utf8Survey survey_utf8(std::string_view text) {
  Utf8Survey survey;
  for (std::size_t at = 0; at < text.size();) {
    const Character next = character_at(text, at);
    if (!next.valid && survey.invalid++ == 0) survey.first_invalid = at;
    if (next.length > 1) ++survey.multibyte;
    at += next.length;
  }
  return survey;
}

/// A few pairs of Windows-1252 characters happen to be UTF-8, such as `É”`, so some valid sequences are let
/// by.
Checked<SourcePtr> decode_legacy(std::string name, std::string_view text, const Utf8Survey& survey,
                                 bool marked_utf8) {
  const std::uint32_t at = *survey.first_invalid;
  if (marked_utf8 || survey.multibyte * 4 > survey.invalid) {
    const auto source = std::make_shared<Source>(std::move(name), std::string(text.substr(0, at)) + "\uFFFD");
    return {
        std::nullopt,
        {{Severity::error, source, Span{at, at + 3}, "this file is UTF-8 in part, but this character is not",
          "type the character again, and save the file as UTF-8"}}};
  }
  const auto source = std::make_shared<Source>(std::move(name), from_windows_1252(text));
  return {source,
          {{Severity::note, source, std::nullopt, "this file is not UTF-8, so it was read as Windows-1252",
            "if its names look wrong, save it as UTF-8"}}};
}

Checked<std::string> unreadable(const std::string& path, int error) {
  if (error == EISDIR) {
    return {std::nullopt,
            {about_file(path, formatted("`{}` is a folder, not a file", path), "name a file in it")}};
  }
  const std::string cause =
      error == ENOENT ? "there is no such file" : std::generic_category().message(error);
  return {std::nullopt, {about_file(source_name(path), formatted("cannot read `{}`: {}", path, cause), "")}};
}

Checked<std::string> read_stream(std::FILE* stream, const std::string& path, std::size_t max_mebibytes) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (std::feof(stream) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream));
    if (std::ferror(stream) != 0) return unreadable(path, errno);
    if (bytes.size() > max_mebibytes << 20) {
      const std::string message = formatted("this file is larger than the limit of {} MiB", max_mebibytes);
      return {std::nullopt, {about_file(source_name(path), message, "")}};
    }
  }
  return {std::move(bytes), {}};
}

}  // namespace

Checked<SourcePtr> decode_source(std::string name, std::string bytes) {
  const auto refuse = [&](std::string_view what) -> Checked<SourcePtr> {
    return {std::nullopt,
            {about_file(std::move(name), formatted("this is {}, not plain text", what),
                        "save a puzzle as plain text, and a table as CSV, in UTF-8")}};
  };
  if (const auto format = foreign_format(bytes)) return refuse(*format);
  if (is_plain_ascii(bytes)) return {std::make_shared<Source>(std::move(name), std::move(bytes)), {}};
  if (const auto encoding = wide_encoding(bytes)) {
    auto text = from_wide(bytes, *encoding);
    if (!text) return refuse("a binary file or damaged UTF-16");
    bytes = std::move(*text);
  }
  if (is_binary(bytes)) return refuse("a binary file");
  const bool has_mark = bytes.starts_with("\uFEFF");
  if (has_mark) bytes.erase(0, 3);
  unify_line_breaks(bytes);
  const Utf8Survey survey = survey_utf8(bytes);
  if (survey.first_invalid) return decode_legacy(std::move(name), bytes, survey, has_mark);
  return {std::make_shared<Source>(std::move(name), std::move(bytes)), {}};
}

Checked<std::string> read_bytes(const std::string& path, std::size_t max_mebibytes) {
  if (path == "-") return read_stream(stdin, path, max_mebibytes);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  return file ? read_stream(file.get(), path, max_mebibytes) : unreadable(path, errno);
}

std::string source_name(const std::string& path) {
  return path == "-" ? "<stdin>" : path;
}

Checked<SourcePtr> load_source(const std::string& path, std::size_t max_mebibytes, const ReadFile& read) {
  Checked<std::string> bytes = read(path, max_mebibytes);
  if (!bytes.value) return {std::nullopt, std::move(bytes.diagnostics)};
  return decode_source(source_name(path), std::move(*bytes.value));
}

}  // namespace cluec
