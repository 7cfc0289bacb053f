#include <map>
#include <utility>

#include "runtime/dialogue/audience.h"
#include "runtime/dialogue/viewpoint.h"

namespace cluec {
namespace {

class DiagramAudience final : public Audience {
 public:
  DiagramAudience(const Opening& opening, std::int64_t max_effort)
      : puzzle_(opening.puzzle),
        views_(opening.views),
        bits_(puzzle_),
        space_(bits_.bit_count(), max_effort, opening.context),
        diagrams_(puzzle_, bits_, space_, [this](NodeId knowledge) { return ~is_unsure(knowledge); }),
        writer_(puzzle_, bits_),
        at_opening_(diagrams_.well_formed()) {
    for (const NodeId constraint : opening.constraints) at_opening_ &= diagrams_.truth(constraint);
    remaining_ = at_opening_;
  }

  bool announce(NodeId statement) override {
    diagrams_.forget_knowledge();
    // The parts are joined within the candidates, since outside them their conjunction may be huge.
    Diagram left = remaining_;
    for (const NodeId part : conjuncts(puzzle_.formulas, statement)) left &= diagrams_.truth(part);
    left_by_announcements_.push_back(left);
    return std::exchange(remaining_, left) != left;
  }

  bool has_candidates() override { return !remaining_.is_empty(); }
  std::optional<SolutionCount> remaining(bool) override { return remaining_.size(bits_.bit_count()); }

  NodeId lower(NodeId formula) override {
    diagrams_.forget_knowledge();
    return replace_knowledge(puzzle_.formulas, formula, [&](NodeId knowledge) {
      return writer_.formula(diagrams_.truth(knowledge).simplified_within(remaining_));
    });
  }

  // What the last statement leaves says all that the earlier ones do.
  std::vector<NodeId> lowered_announcements(bool exact) override {
    std::vector<NodeId> lowered;
    for (const Diagram& left : left_by_announcements_) {
      const bool is_needed = exact || &left == &left_by_announcements_.back();
      lowered.push_back(writer_.formula(is_needed ? left : Diagram(true)));
    }
    return lowered;
  }

 private:
  /// Yes-or-no questions whose answers together give what the knowledge is about.
  std::vector<Diagram> questions(NodeId knowledge, const Viewpoint& viewpoint) {
    std::vector<Diagram> found;
    if (puzzle_.formulas[knowledge].operand_count == 0) {
      for (const VariableId variable : viewpoint.hidden()) {
        for (int bit = 0; bit < bits_.width(variable); ++bit)
          found.push_back(Diagram::bit(bits_.first_bit(variable) + bit));
      }
      return found;
    }
    // The subject's values are numbered, and each question asks for one binary digit of that number.
    std::size_t number = 0;
    for (const auto& entry : diagrams_.cases(puzzle_.formulas.operands(knowledge)[0])) {
      for (std::size_t digit = 0; number >> digit != 0; ++digit) {
        if (digit == found.size()) found.emplace_back();
        if ((number >> digit) % 2 == 1) found[digit] |= entry.second;
      }
      ++number;
    }
    return found;
  }

  Diagram is_unsure(NodeId knowledge) {
    const Node& node = puzzle_.formulas[knowledge];
    const View& view = views_.of(node);
    const Diagram& candidates = node.op == Op::knew ? at_opening_ : remaining_;
    const Viewpoint& viewpoint =
        viewpoints_.try_emplace(view, view, at_opening_, puzzle_, bits_, diagrams_).first->second;
    Diagram unsure;
    for (const Diagram& question : questions(knowledge, viewpoint)) {
      space_.spend(viewpoint.effort());
      unsure |= viewpoint.is_unsure(question, candidates);
    }
    return unsure;
  }

  Puzzle& puzzle_;
  const Views& views_;
  VariableBits bits_;
  DiagramSpace space_;  // Before every diagram, so that it outlives them.
  FormulaDiagrams diagrams_;
  DiagramWriter writer_;
  Diagram at_opening_;
  Diagram remaining_;
  std::map<View, Viewpoint> viewpoints_;
  std::vector<Diagram> left_by_announcements_;
};

}  // namespace

std::unique_ptr<Audience> diagram_audience(const Opening& opening, std::int64_t max_effort) {
  return std::make_unique<DiagramAudience>(opening, max_effort);
}

}  // namespace cluec
