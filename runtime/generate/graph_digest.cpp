#include "runtime/generate/graph_digest.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "runtime/support/random.h"

namespace cluec {
namespace {

/// Each is tried in turn, so more would take too long.
constexpr std::ptrdiff_t most_lookalikes = 16;

std::size_t count_colours(std::vector<Label> colours) {
  std::ranges::sort(colours);
  return std::unique(colours.begin(), colours.end()) - colours.begin();
}

/// The colour that the fewest vertices share, if any are shared.
std::optional<Label> rarest_shared(std::vector<Label> colours) {
  std::ranges::sort(colours);
  std::optional<Label> rarest;
  std::ptrdiff_t fewest = most_lookalikes + 1;
  for (auto run = colours.begin(); run != colours.end();) {
    const auto end = std::find_if(run, colours.end(), [&](Label colour) { return colour != *run; });
    if (end - run > 1 && end - run < fewest) {
      fewest = end - run;
      rarest = *run;
    }
    run = end;
  }
  return rarest;
}

Label sum_of(const std::vector<Label>& colours) {
  return combined(colours.size(), std::accumulate(colours.begin(), colours.end(), Label{0}));
}

}  // namespace

Label label_of(std::string_view text) {
  Label label = 0;
  for (const char letter : text) label = label * 257 + static_cast<unsigned char>(letter);
  return label;
}

Label combined(Label first, Label second) {
  return Random(first, second).next();
}

GraphDigest::Vertex GraphDigest::add(Label label) {
  labels_.push_back(label);
  return static_cast<Vertex>(labels_.size()) - 1;
}

// Colour refinement: each vertex takes in the colours of its neighbours, until that tells no more apart.
std::vector<Label> GraphDigest::refined(std::vector<Label> colours) const {
  for (std::size_t before = 0, now = count_colours(colours); now > before;) {
    std::vector<Label> next(colours.size());
    for (const Edge& edge : edges_) {
      next[edge.from] += combined(edge.label, colours[edge.to]);
      next[edge.to] += combined(~edge.label, colours[edge.from]);
    }
    for (std::size_t i = 0; i < next.size(); ++i) colours[i] = combined(colours[i], next[i]);
    before = now;
    if (now < colours.size()) now = count_colours(colours);
  }
  return colours;
}

std::uint64_t GraphDigest::digest() const {
  const std::vector<Label> colours = refined(labels_);
  Label digest = sum_of(colours);
  // Refinement alone takes two rings of three for one ring of six.
  const std::optional<Label> shared = rarest_shared(colours);
  for (std::size_t vertex = 0; shared && vertex < colours.size(); ++vertex) {
    if (colours[vertex] != shared) continue;
    std::vector<Label> marked = colours;
    ++marked[vertex];
    digest += sum_of(refined(std::move(marked)));
  }
  return digest;
}

}  // namespace cluec
