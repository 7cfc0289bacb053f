#include "runtime/support/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "grammar/text/formatted.h"
#include "grammar/text/unicode.h"

namespace cluec {
namespace {

using Tree = nlohmann::ordered_json;

constexpr std::size_t max_json_depth = 200;

/// The keys are constant, so a list that grew by itself would copy every value, however deep.
void make_room(Tree::object_t& fields) {
  if (fields.size() < fields.capacity()) return;
  Tree::object_t larger;
  larger.reserve(2 * fields.size() + 4);
  for (auto& [key, value] : fields) larger.emplace_back(key, std::move(value));
  fields.swap(larger);
}

/// Controls, marks of direction, line separators and non-characters. JSON itself allows them raw.
bool is_unsafe_raw(char32_t code) {
  return (code >= 0x7F && code < 0xA0) || code == 0x061C || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE ||
         code == 0xFFFF;
}

std::string with_unsafe_escaped(std::string json) {
  if (std::ranges::all_of(json, [](unsigned char byte) { return byte < 0x7F; })) return json;
  std::string safe;
  for (std::size_t at = 0; at < json.size();) {
    const Character next = character_at(json, at);
    if (is_unsafe_raw(next.code)) {
      safe += formatted("\\u{:04x}", static_cast<unsigned>(next.code));
    } else {
      safe.append(json, at, next.length);
    }
    at += next.length;
  }
  return safe;
}

std::string dumped(const Tree& tree) {
  return with_unsafe_escaped(tree.dump(-1, ' ', false, Tree::error_handler_t::replace));
}

/// The library decodes each byte of a string, so it gets only the stretches that are not plain ASCII.
void write_string(std::string_view text, std::string& out) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  out += '"';
  for (auto next = text.begin(); next != text.end();) {
    const auto special = std::find_if_not(next, text.end(), is_plain);
    out.append(text.substr(next - text.begin(), special - next));
    if (special == text.end()) break;
    if (*special == '\n' || *special == '"') {
      out += *special == '"' ? "\\\"" : "\\n";
      next = special + 1;
      continue;
    }
    next = std::find_if(special, text.end(), is_plain);
    const std::string quoted = dumped(std::string(special, next));
    out.append(quoted, 1, quoted.size() - 2);
  }
  out += '"';
}

void write_tree(const Tree& tree, std::string& out) {
  if (tree.is_string()) return write_string(tree.get_ref<const std::string&>(), out);
  if (!tree.is_object()) {
    out += dumped(tree);
    return;
  }
  out += '{';
  for (const auto& [key, value] : tree.get_ref<const Tree::object_t&>()) {
    if (out.back() != '{') out += ',';
    write_string(key, out);
    out += ':';
    write_tree(value, out);
  }
  out += '}';
}

/// Builds the tree from the parser's events, which alone show repeated keys and numbers as written.
class TreeBuilder final : public nlohmann::json_sax<Tree> {
 public:
  explicit TreeBuilder(Tree& root) : root_(root) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double, const std::string& written) override { return add(written); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(Tree::binary_t&) override { return fail("this is not JSON"); }
  bool start_object(std::size_t) override { return open(Tree::object()); }
  bool start_array(std::size_t) override { return open(Tree::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    key_ = name;
    return open_.back().keys.insert(name).second ||
           fail("the key \"" + name.substr(0, 60) + "\" comes twice");
  }

  bool parse_error(std::size_t position, const std::string&, const Tree::exception& error) override {
    offset = position == 0 ? 0 : position - 1;
    const std::string_view text = error.what();
    const std::size_t dash = text.find(" - ");
    const std::string_view cause = dash == text.npos ? "a number is too large" : text.substr(dash + 3);
    return fail("this is not JSON: " + std::string(cause.substr(0, cause.find("; last read"))));
  }

  std::string problem;
  std::optional<std::size_t> offset;

 private:
  struct Container {
    Tree* tree;
    std::unordered_set<std::string> keys;
  };

  Tree& place(Tree value) {
    if (open_.empty()) return root_ = std::move(value);
    Tree& parent = *open_.back().tree;
    if (parent.is_array()) return parent.emplace_back(std::move(value));
    auto& fields = parent.get_ref<Tree::object_t&>();
    make_room(fields);
    return fields.emplace_back(key_, std::move(value)).second;
  }
  bool add(Tree value) {
    place(std::move(value));
    return true;
  }
  bool open(Tree container) {
    open_.push_back({&place(std::move(container))});
    return open_.size() <= max_json_depth || fail("this is nested past the limit of 200 levels");
  }
  bool close() {
    open_.pop_back();
    return true;
  }
  bool fail(std::string message) {
    problem = std::move(message);
    return false;
  }

  Tree& root_;
  std::vector<Container> open_;
  std::string key_;
};

/// An empty span at the start of the character that holds a byte.
Span span_at(const std::string& text, std::size_t offset) {
  auto start = static_cast<std::uint32_t>(std::min(offset, text.empty() ? 0 : text.size() - 1));
  while (start > 0 && (text[start] & 0xc0) == 0x80) --start;
  return {start, start};
}

}  // namespace

struct Json::Value {  // NOLINT(bugprone-exception-escape): the tree's destructor allocates a work list.
  Tree tree;

  static Json wrap(const Tree& tree) {
    Json json;
    json.value_->tree = tree;
    return json;
  }
};

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : Json() {
  value_->tree = value;
}
Json::Json(double value) : Json() {
  value_->tree = value;
}
Json::Json(std::int64_t value) : Json() {
  value_->tree = value;
}
Json::Json(std::string_view text) : Json() {
  value_->tree = text;
}
Json::Json(const Json& other) : value_(std::make_unique<Value>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

Json Json::array() {
  return Value::wrap(Tree::array());
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> fields) {
  Json json = Value::wrap(Tree::object());
  // Growing would copy every field so far.
  json.value_->tree.get_ref<Tree::object_t&>().reserve(fields.size() + 8);
  for (const auto& [key, value] : fields) json.set(key, value);
  return json;
}

Checked<Json> Json::parse(const SourcePtr& source) {
  Json json;
  TreeBuilder builder(json.value_->tree);
  if (Tree::sax_parse(source->text(), &builder)) return {std::move(json)};
  Diagnostic error{.source = source, .message = builder.problem};
  if (builder.offset) error.span = span_at(source->text(), *builder.offset);
  return {std::nullopt, {error}};
}

Json& Json::push(Json element) {
  value_->tree.push_back(std::move(element.value_->tree));
  return *this;
}

Json& Json::set(std::string_view key, Json value) {
  value_->tree[std::string(key)] = std::move(value.value_->tree);
  return *this;
}

Json& Json::append(std::string_view key, Json value) {
  auto& fields = value_->tree.get_ref<Tree::object_t&>();
  make_room(fields);
  fields.emplace_back(std::string(key), std::move(value.value_->tree));
  return *this;
}

bool Json::is_string() const {
  return value_->tree.is_string();
}

bool Json::is_null() const {
  return value_->tree.is_null();
}

bool Json::is_array() const {
  return value_->tree.is_array();
}

bool Json::is_object() const {
  return value_->tree.is_object();
}

bool Json::has(std::string_view key) const {
  return value_->tree.contains(std::string(key));
}

Json Json::operator[](std::string_view key) const {
  const auto found = value_->tree.find(std::string(key));
  return found == value_->tree.end() ? Json() : Value::wrap(*found);
}

std::vector<Json> Json::elements() const {
  std::vector<Json> elements;
  if (!is_array()) return elements;
  for (const Tree& element : value_->tree) elements.push_back(Value::wrap(element));
  return elements;
}

std::vector<std::pair<std::string, Json>> Json::fields() const {
  std::vector<std::pair<std::string, Json>> fields;
  if (!is_object()) return fields;
  for (const auto& [key, value] : value_->tree.get_ref<const Tree::object_t&>()) {
    fields.emplace_back(key, Value::wrap(value));
  }
  return fields;
}

std::string Json::text() const {
  return value_->tree.is_string() ? value_->tree.get<std::string>() : dump();
}

std::string Json::dump() const {
  std::string out;
  write_tree(value_->tree, out);
  return out;
}

}  // namespace cluec
