#include "runtime/cli/draft_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <utility>

#include "grammar/text/formatted.h"
#include "runtime/cli/threads.h"

namespace cluec {
namespace {

/// A file with no name, so that nothing is left behind however the program ends; -1 where there is none.
int open_unnamed([[maybe_unused]] const std::filesystem::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) return open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
  return -1;
}

/// Copies the bytes from `begin` up to `end` to the same place in another file.
bool copy_range(int from, int to, off_t begin, off_t end) {
  std::array<char, 1 << 16> block{};
  if (lseek(to, begin, SEEK_SET) < 0) return false;
  while (begin < end) {
    const ssize_t size = pread(from, block.data(), std::min<off_t>(block.size(), end - begin), begin);
    if (size <= 0 || !write_fully(to, {block.data(), static_cast<std::size_t>(size)})) return false;
    begin += size;
  }
  return true;
}

/// The new end is written first, so that a full disk is met while the old content can still be kept.
bool overwrite(int from, int to) {
  const off_t size = lseek(from, 0, SEEK_END);
  const off_t old_size = lseek(to, 0, SEEK_END);
  if (size < 0 || old_size < 0) return false;
  if (!copy_range(from, to, old_size, size)) {
    const int cause = errno;
    if (ftruncate(to, old_size) == 0) errno = cause;
    return false;
  }
  return copy_range(from, to, 0, std::min(size, old_size)) && ftruncate(to, size) == 0;
}

}  // namespace

bool write_fully(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

DraftFile::DraftFile(std::filesystem::path target, std::optional<struct stat> old)
    : target_(std::move(target)), old_(old) {
  const std::filesystem::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  name_ = folder / formatted(".cluec-{}-{}.tmp", getpid(), now);
  const mode_t mode = old_ ? 0600 : 0666;  // It stays private until it takes the old file's mode.
  descriptor_ = open_unnamed(folder, mode);
  if (descriptor_ >= 0) return;
  descriptor_ = open(name_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  has_name_ = descriptor_ >= 0;
}

DraftFile::~DraftFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (has_name_) unlink(name_.c_str());
}

// Renaming is atomic, but makes a new file. Where that would part hard links or change the owner, the
// content is copied into the old file instead.
bool DraftFile::publish() {
  const SignalsHeld until_published;
  const bool can_rename = !old_ || (old_->st_nlink == 1 && take_owner_and_mode());
  return can_rename ? rename_over_target() : copy_into_target();
}

bool DraftFile::take_owner_and_mode() const {
  return fchown(descriptor_, old_->st_uid, old_->st_gid) == 0 &&
         fchmod(descriptor_, old_->st_mode & 07777) == 0;
}

bool DraftFile::rename_over_target() {
  if (fsync(descriptor_) != 0 && errno != EINVAL) return false;
  const std::string unnamed = formatted("/proc/self/fd/{}", descriptor_);
  if (!has_name_ && linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW) != 0)
    return false;
  has_name_ = rename(name_.c_str(), target_.c_str()) != 0;
  return !has_name_;
}

bool DraftFile::copy_into_target() const {
  const int target = open(target_.c_str(), O_WRONLY | O_CLOEXEC);
  if (target < 0) return false;
  const bool copied = overwrite(descriptor_, target) && (fsync(target) == 0 || errno == EINVAL);
  const int cause = errno;
  close(target);
  errno = cause;
  return copied;
}

}  // namespace cluec
