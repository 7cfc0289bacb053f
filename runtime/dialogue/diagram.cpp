#include "runtime/dialogue/diagram.h"

#include <bdd.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <chrono>
#include <climits>
#include <new>
#include <stdexcept>
#include <type_traits>
#include <unordered_map>

#include "grammar/text/formatted.h"

// The C interface is enough, and it does not tie us to the C++ library that BuDDy was built with.
#undef bdd_init
#undef bdd_ithvar
#undef bdd_nithvar

namespace cluec {
namespace {

constexpr int first_node_count = 1 << 15;
constexpr int max_node_count = 4'000'000;  // With the caches, about 250 MB.
constexpr int nodes_for_a_cache_entry = 4;

/// BuDDy's callbacks take no argument of ours, so they find the space here. Only the lock's holder uses it.
struct BuddyUser {
  std::timed_mutex lock;
  DiagramSpace* space = nullptr;
  int nodes_at_start = 0;  // The size of the table when the running operation began.
};

BuddyUser& buddy_user() {
  static BuddyUser user;
  return user;
}

// BuDDy's own handler ends the process, and a handler that returns lets it go on with wrong results.
[[noreturn]] void throw_buddy_error(int code) {
  if (code == BDD_MEMORY) throw std::bad_alloc();
  if (code == BDD_NODENUM || code == BDD_NODES)
    throw CannotBeMet(formatted("its decision diagrams pass {} nodes", max_node_count));
  throw std::logic_error(formatted("BuDDy: {}", bdd_errstring(code)));
}

struct CachesOutgrown {};

// One operation may run for long, and collecting garbage is its only pause.
void check_before_collecting(int is_before, bddGbcStat*) {
  if (is_before == 0) return;
  buddy_user().space->spend(0);
  if (bdd_getallocnum() > buddy_user().nodes_at_start) throw CachesOutgrown();
}

/// BuDDy grows its caches only between operations. One that outgrows them works the same parts out again and
/// again, which can take years, so it is started afresh with larger ones.
template <class... Operands>
BDD carry_out(std::type_identity_t<BDD (*)(Operands...)> operation, Operands... operands) {
  for (;;) {
    buddy_user().nodes_at_start = bdd_getallocnum();
    try {
      return operation(operands...);
    } catch (const CachesOutgrown&) {
      bdd_setcacheratio(nodes_for_a_cache_entry);
    }
  }
}

class AssignmentCounter {
 public:
  using Count = boost::multiprecision::cpp_int;

  explicit AssignmentCounter(int bit_count) : bit_count_(bit_count) {}

  Count from_bit(int bit, BDD node) { return from_own_bit(node) << (bit_of(node) - bit); }

 private:
  int bit_of(BDD node) const { return node < 2 ? bit_count_ : bdd_var(node); }

  const Count& from_own_bit(BDD node) {
    if (const auto known = counts_.find(node); known != counts_.end()) return known->second;
    Count count = from_bit(bit_of(node) + 1, bdd_low(node));
    count += from_bit(bit_of(node) + 1, bdd_high(node));
    return counts_[node] = std::move(count);
  }

  int bit_count_;
  std::unordered_map<BDD, Count> counts_{{0, 0}, {1, 1}};
};

}  // namespace

Diagram::Diagram(int root, bool is_complement) : root_(bdd_addref(root)), is_complement_(is_complement) {}

Diagram::~Diagram() {
  bdd_delref(root_);
}

Diagram& Diagram::operator=(Diagram other) noexcept {
  std::swap(root_, other.root_);
  is_complement_ = other.is_complement_;
  return *this;
}

Diagram Diagram::bit(int index, bool is_set) {
  return {is_set ? bdd_ithvar(index) : bdd_nithvar(index), false};
}

Diagram Diagram::plain() const {
  return {is_complement_ ? carry_out(bdd_not, root_) : root_, false};
}

Diagram Diagram::operator&(const Diagram& other) const {
  if (is_constant()) return is_empty() ? *this : other;
  if (other.is_constant()) return other & *this;
  if (is_complement_ && other.is_complement_) return {carry_out(bdd_or, root_, other.root_), true};
  return {carry_out(bdd_and, plain().root_, other.plain().root_), false};
}

Diagram Diagram::for_some(const Diagram& bits) const {
  return {carry_out(bdd_exist, plain().root_, bits.plain().root_), false};
}

Diagram Diagram::for_all(const Diagram& bits) const {
  return {carry_out(bdd_forall, plain().root_, bits.plain().root_), false};
}

Diagram Diagram::meet_for_some(const Diagram& other, const Diagram& bits) const {
  return {carry_out(bdd_appex, plain().root_, other.plain().root_, bddop_and, bits.plain().root_), false};
}

Diagram Diagram::simplified_within(const Diagram& care) const {
  return {carry_out(bdd_simplify, root_, care.plain().root_), is_complement_};
}

SolutionCount Diagram::size(int bit_count) const {
  return SolutionCount::from_decimal(AssignmentCounter(bit_count).from_bit(0, plain().root_).str());
}

int Diagram::first_bit() const {
  return is_constant() ? INT_MAX : bdd_var(root_);
}

Diagram Diagram::branch(bool is_set) const {
  return {is_set ? bdd_high(root_) : bdd_low(root_), is_complement_};
}

DiagramSpace::DiagramSpace(int bit_count, std::int64_t max_effort, const Context& context)
    : turn_(buddy_user().lock, std::try_to_lock), effort_left_(max_effort), context_(context) {
  while (!turn_.owns_lock() && !turn_.try_lock_for(std::chrono::milliseconds(20))) context.check_time();
  if (bdd_init(first_node_count + 4 * bit_count, first_node_count / nodes_for_a_cache_entry) < 0)
    throw std::bad_alloc();
  buddy_user().space = this;
  bdd_setvarnum(bit_count + 1);  // BuDDy cannot be shut down cleanly without a bit.
  bdd_setcacheratio(nodes_for_a_cache_entry);
  bdd_setmaxnodenum(max_node_count);
  bdd_setmaxincrease(max_node_count);
  bdd_setminfreenodes(60);
  bdd_error_hook(throw_buddy_error);
  bdd_gbc_hook(check_before_collecting);
}

DiagramSpace::~DiagramSpace() {
  bdd_done();
}

void DiagramSpace::spend(std::int64_t effort) {
  context_.check_time();
  bddStat statistics{};
  bdd_stats(&statistics);
  effort_left_ -= effort;
  if (effort_left_ < statistics.produced) throw CannotBeMet("its decision diagrams take too much work");
}

}  // namespace cluec
