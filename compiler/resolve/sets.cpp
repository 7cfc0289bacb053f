// The declarations of sets and cycles.
#include <unordered_map>
#include <utility>

#include "compiler/names/message_parts.h"
#include "compiler/numerals.h"
#include "compiler/resolve/lists.h"
#include "compiler/resolve/resolution.h"
#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

namespace cluec {
namespace {

class SetDeclarer {
 public:
  SetDeclarer(const SyntaxTree& tree, Resolution& resolution) : tree_(tree), resolution_(resolution) {}

  void declare(const SyntaxLine& line) {
    const Syntax& name = line.names()[0];
    ValueSet set{tree_.text(name), read_numbered_values(tree_, line.values(), resolution_.budget),
                 line.kind == SyntaxLine::Kind::cycle};
    if (set.values->size() > max_set_members)
      throw TermError(name.span, "this set has too many members: the limit is 10,000");
    refuse_shared_members(set, line);
    if (set.is_cycle && set.values->at(0).number) {
      resolution_.problems.warning(
          name.span,
          formatted("the members of {} have numbers, so a step does not wrap round", code(set.name)),
          "write the wrap with `mod`, or give the members names without numbers");
    }
    resolution_.scope.declare_set(set.name, name.span, static_cast<int>(resolution_.puzzle.sets.size()));
    resolution_.puzzle.sets.push_back(std::move(set));
  }

 private:
  void refuse_shared_members(const ValueSet& set, const SyntaxLine& line) {
    for (std::size_t part = 0; part < line.values().size(); ++part) {
      const std::optional<Value>& member = set.values->runs()[part].single;
      if (!member || is_numeral(*member)) continue;
      const auto [entry, is_new] = owners_.try_emplace(name_key(member->name), set.name);
      if (is_new) continue;
      throw TermError(line.values()[part].span,
                      formatted("{} is in the set {} already", code(member->name), code(entry->second)),
                      "a name may be in only one set; for a part of a set, declare a `group`");
    }
  }

  const SyntaxTree& tree_;
  Resolution& resolution_;
  std::unordered_map<std::string, std::string> owners_;  // The set of each member.
};

}  // namespace

void declare_sets(const SyntaxTree& tree, Resolution& resolution) {
  SetDeclarer declarer(tree, resolution);
  for (const SyntaxLine& line : tree.lines) {
    if (line.kind == SyntaxLine::Kind::set || line.kind == SyntaxLine::Kind::cycle)
      resolution.attempt_declaration(line, [&] { declarer.declare(line); });
  }
}

}  // namespace cluec
