#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "compiler/puzzle.h"
#include "runtime/generate/graph_digest.h"

namespace cluec {

/// Draws a puzzle's terms as a graph. Whatever has a name is a vertex without it, the edges to operands whose
/// order means nothing are labelled alike, and two spellings of one clue are drawn alike.
class TermGraph : public GraphDigest {
 public:
  /// The puzzle must outlive it.
  explicit TermGraph(const Puzzle& puzzle);

  Vertex draw(const Term& term);
  /// The body of a definition, in which the parameters are known by their places.
  Vertex draw(const Definition& definition);

  /// The vertex of the declaration that terms of this kind refer to by `index`.
  Vertex declared(Term::Kind kind, int index);
  Vertex item(ItemId item) const { return item; }
  Vertex category(int category) const { return puzzle_.item_count() + category; }
  Vertex name(const std::string& name);
  /// Tells the category's items apart by their places.
  void note_order(int category);

 private:
  Vertex draw_relation(const Term& term);
  Vertex draw_comparison(const Term& term);
  Vertex draw_compound(const Term& term);
  std::optional<int> steps_in(const Term& later, const Term& sum) const;
  Vertex in_order(Vertex vertex, int category);
  Vertex unordered(Label label, std::span<const Term> operands);
  Vertex ordered(Label label, const Term& first, const Term& second);

  const Puzzle& puzzle_;
  std::map<std::pair<Term::Kind, int>, Vertex> declared_;
  std::map<std::string, Vertex> names_;
  std::vector<std::pair<std::string, Vertex>> bound_;  // The innermost variable last.
};

}  // namespace cluec
