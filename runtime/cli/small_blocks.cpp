// A small puzzle spends a fifth of its time in malloc and free, mostly on CaDiCaL's short lists, and glibc
// keeps only seven freed blocks of each size at hand. This keeps more. Debian has no static mimalloc, and the
// program starts twice as fast when it is linked statically.
//
// Every block is an ordinary one from malloc, so any thread may free it. It suits only a whole program, in
// which all that `delete` gets has come from this `new`.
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

/// The size of the smallest block that holds so many bytes.
std::size_t steps_for(std::size_t bytes) {
  return bytes <= block_extra ? 1 : (bytes - block_extra - 1) / block_step + 1;
}

void keep_or_free(void* block, std::size_t steps) {
  if (steps == 0 || steps >= block_sizes || kept_blocks.steps > most_kept_steps) return std::free(block);
  kept_blocks.by_steps[steps] = ::new (block) KeptBlock{kept_blocks.by_steps[steps]};
  kept_blocks.steps += steps;
}

}  // namespace

void* operator new(std::size_t bytes) {
  const std::size_t steps = steps_for(bytes);
  if (steps < block_sizes) {
    if (KeptBlock* const block = kept_blocks.by_steps[steps]) {
      kept_blocks.by_steps[steps] = block->next;
      kept_blocks.steps -= steps;
      return block;
    }
    bytes = steps * block_step + block_extra;
  }
  if (void* const block = std::malloc(bytes)) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
  if (block != nullptr) keep_or_free(block, (malloc_usable_size(block) - block_extra) / block_step);
}

void operator delete(void* block, std::size_t bytes) noexcept {
  if (block != nullptr) keep_or_free(block, steps_for(bytes));
}

#endif
