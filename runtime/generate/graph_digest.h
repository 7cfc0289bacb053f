#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cluec {

/// What is written on a vertex or an edge. It is the same number on every machine.
using Label = std::uint64_t;

Label label_of(std::string_view text);
/// A label that stands for both, in this order.
Label combined(Label first, Label second);

/// A labelled graph, kept only to be summed up in a number that does not depend on how it was built.
class GraphDigest {
 public:
  using Vertex = int;

  Vertex add(Label label);
  void relabel(Vertex vertex, Label label) { labels_[vertex] = label; }
  void link(Vertex from, Label label, Vertex to) { edges_.push_back({from, to, label}); }

  /// Equal for graphs that differ only in the numbering of their vertices. Other graphs share a digest only
  /// if they are so regular that marking one vertex does not tell them apart.
  std::uint64_t digest() const;

 private:
  struct Edge {
    Vertex from;
    Vertex to;
    Label label;
  };

  std::vector<Label> refined(std::vector<Label> colours) const;

  std::vector<Label> labels_;
  std::vector<Edge> edges_;
};

}  // namespace cluec
