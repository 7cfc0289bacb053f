#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grammar/text/diagnostic.h"

namespace cluec {

/// A JSON value whose objects keep their order. It hides nlohmann-json, which is slow to compile.
class Json {
 public:
  Json();  // null
  Json(bool value);
  Json(double value);
  Json(std::int64_t value);
  template <std::integral T>
  Json(T value) : Json(static_cast<std::int64_t>(value)) {}
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  template <class T>
  Json(const std::vector<T>& values) : Json(array()) {
    for (const T& value : values) push(Json(value));
  }
  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json array();
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> fields = {});
  /// Repeated keys, and nesting past 200, are errors. Numbers with a fraction are read as strings, as
  /// written, so that they stay exact.
  static Checked<Json> parse(const SourcePtr& source);

  Json& push(Json element);
  Json& set(std::string_view key, Json value);
  /// As set, for a key that is known to be new. It takes constant time, where set searches the keys.
  Json& append(std::string_view key, Json value);

  bool is_null() const;
  bool is_string() const;
  bool is_array() const;
  bool is_object() const;
  bool has(std::string_view key) const;
  /// A field of an object; null if there is none.
  Json operator[](std::string_view key) const;
  std::vector<Json> elements() const;
  std::vector<std::pair<std::string, Json>> fields() const;
  /// A string's content, or any other value as JSON.
  std::string text() const;

  /// On one line. Bytes that are not UTF-8 become U+FFFD, and characters that could steer a terminal or
  /// reorder a line are escaped.
  std::string dump() const;

 private:
  struct Value;
  std::unique_ptr<Value> value_;
};

}  // namespace cluec
