#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace cluec {

/// Packs texts as numbers into one list of words, which page/unpack.js unpacks. A hard puzzle's hints say the
/// same few hundred words over and over, and would otherwise be most of its page.
class WordPacker {
 public:
  std::string pack(std::string_view text);
  const std::vector<std::string>& words() const { return words_; }

 private:
  std::vector<std::string> words_;
  std::unordered_map<std::string, std::size_t> numbers_;
};

}  // namespace cluec
