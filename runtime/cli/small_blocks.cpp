// A small puzzle spends a fifth of its time in malloc and free, mostly on CaDiCaL's short lists, and glibc
// keeps only seven freed blocks of each size at hand. This keeps more. Debian has no static mimalloc, and the
// program starts twice as fast when it is linked statically.
//
// Every block is an ordinary one from malloc, so any thread or library may free it.
#include <cstdlib>

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CLUEC_IS_SANITIZED
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CLUEC_IS_SANITIZED
#endif

#if defined(__GLIBC__) && !defined(CLUEC_IS_SANITIZED)

#include <malloc.h>

#include <array>
#include <cstddef>
#include <new>

namespace {

// A block of glibc's holds 8 bytes more than a multiple of 16.
constexpr std::size_t block_step = 16;
constexpr std::size_t block_extra = 8;
constexpr std::size_t block_sizes = 64;
/// Half a megabyte. It bounds what a thread holds back, and what is lost when it ends.
constexpr std::size_t most_kept_steps = 1 << 15;

struct KeptBlock {
  KeptBlock* next;
};

struct KeptBlocks {
  std::array<KeptBlock*, block_sizes> by_steps;
  std::size_t steps;
};

constinit thread_local KeptBlocks kept_blocks{};

}  // namespace

void* operator new(std::size_t bytes) {
  const std::size_t steps = bytes <= block_extra ? 1 : (bytes - block_extra - 1) / block_step + 1;
  if (KeptBlock* const block = steps < block_sizes ? kept_blocks.by_steps[steps] : nullptr) {
    kept_blocks.by_steps[steps] = block->next;
    kept_blocks.steps -= steps;
    return block;
  }
  if (void* const block = std::malloc(bytes == 0 ? 1 : bytes)) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  // With another malloc, a block too small for any list wraps round to a size that none is for.
  const std::size_t steps = (malloc_usable_size(block) - block_extra) / block_step;
  if (steps == 0 || steps >= block_sizes || kept_blocks.steps > most_kept_steps) return std::free(block);
  kept_blocks.by_steps[steps] = ::new (block) KeptBlock{kept_blocks.by_steps[steps]};
  kept_blocks.steps += steps;
}

void operator delete(void* block, std::size_t) noexcept {
  operator delete(block);
}

#endif
