#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/resolve/resolution.h"

namespace cluec {

/// Declares the groups. One may be needed early, by another group or as the index of a family.
class Groups {
 public:
  Groups(const SyntaxTree& tree, Resolution& resolution);

  bool is_group(const Syntax& name) const;
  /// Declares the group that the syntax names, if it names one that is still waiting.
  void need(const Syntax& name);
  void declare_all();

 private:
  void declare(Deferred& group);
  void read(const SyntaxLine& line);
  void add_members(const Syntax& part, std::vector<Term>& members, KeyIndex& listed);

  const SyntaxTree& tree_;
  Resolution& resolution_;
  std::vector<Deferred> groups_;
  std::unordered_map<std::string, int> indexes_;
  int depth_ = 0;
};

}  // namespace cluec
