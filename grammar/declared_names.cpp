#include "grammar/declared_names.h"

#include <algorithm>

#include "grammar/literal.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

using Keys = DeclaredNames::Keys;
using LineKind = SyntaxLine::Kind;

std::string key_of(std::string_view written) {
  return name_key(literal_text(written));
}

class NameCollector {
 public:
  explicit NameCollector(const SyntaxTree& tree) : tree_(tree) {}

  Keys collect() && {
    for (const SyntaxLine& line : tree_.lines) {
      if (!line.has_names_and_values() || line.kind == LineKind::phrase) continue;
      for (const Syntax& name : line.names())
        add(name, line.declares_category() ? keys_.categories : keys_.others);
      if (!lists_names(line)) continue;
      for (const Syntax& value : line.values()) add(value, keys_.others);
    }
    return std::move(keys_);
  }

 private:
  static bool lists_names(const SyntaxLine& line) {
    return line.declares_category() || line.kind == LineKind::set || line.kind == LineKind::cycle ||
           line.kind == LineKind::unknown || line.kind == LineKind::given ||
           line.kind == LineKind::candidates || line.kind == LineKind::group;
  }

  void add(const Syntax& syntax, std::unordered_set<std::string>& kind) {
    if (syntax.kind == Syntax::Kind::call) return add(syntax.operands[0], keys_.with_arguments);
    for (const Syntax& operand : syntax.operands) add(operand, kind);
    if (syntax.kind != Syntax::Kind::name && syntax.kind != Syntax::Kind::quoted) return;
    const std::string& key = *kind.insert(name_key(tree_.text(syntax))).first;
    for (std::size_t begin = 0; begin < key.size();) {
      const std::size_t end = std::min(key.find(' ', begin), key.size());
      keys_.words.insert(key.substr(begin, end - begin));
      begin = end + 1;
    }
  }

  const SyntaxTree& tree_;
  Keys keys_;
};

}  // namespace

const Keys& DeclaredNames::keys() {
  if (!keys_) keys_ = NameCollector(parse_declarations(source_, relations_)).collect();
  return *keys_;
}

bool DeclaredNames::has(std::string_view name) {
  const std::string key = key_of(name);
  return keys().categories.contains(key) || keys().others.contains(key);
}

bool DeclaredNames::is_only_category(std::string_view name) {
  const std::string key = key_of(name);
  return keys().categories.contains(key) && !keys().others.contains(key);
}

bool DeclaredNames::takes_arguments(std::string_view name) {
  return keys().with_arguments.contains(key_of(name));
}

bool DeclaredNames::has_word(std::string_view word) {
  return keys().words.contains(name_key(word));
}

}  // namespace cluec
