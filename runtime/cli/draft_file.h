#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>
#include <string_view>

namespace cluec {

/// Writes all of the text, or returns false with the cause in errno.
bool write_fully(int descriptor, std::string_view text);

/// The next content of a file, kept aside until it is whole. Failures leave their cause in errno.
class DraftFile {
 public:
  /// `target` is no symbolic link, and `old` describes it if it exists.
  DraftFile(std::filesystem::path target, std::optional<struct stat> old);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  /// Negative if no draft could be made.
  int descriptor() const { return descriptor_; }
  /// Gives the target this content. It keeps its owner, its permissions and its other names.
  bool publish();

 private:
  bool take_owner_and_mode() const;
  bool rename_over_target();
  bool copy_into_target() const;

  std::filesystem::path target_;
  std::optional<struct stat> old_;
  std::filesystem::path name_;
  bool has_name_ = false;
  int descriptor_ = -1;
};

}  // namespace cluec
