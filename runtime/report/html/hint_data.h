#pragma once

#include "runtime/play/playable.h"
#include "runtime/report/html/word_packer.h"
#include "runtime/support/json.h"

namespace cluec {

/// The hints in words, as page/types.js describes them.
Json hints_data(const Playable& game, WordPacker& packer);

/// The proof of a question's answer, a passage at a time. Empty if it has none of its own.
Json proof_data(const Playable& game, int ask, WordPacker& packer);

}  // namespace cluec
