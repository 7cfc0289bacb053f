#include "runtime/report/html/identity.h"

#include <cstdint>
#include <string_view>

#include "grammar/text/formatted.h"
#include "grammar/text/text.h"

// Any change to what is hashed here parts every player from their saved games.
namespace cluec {
namespace {

/// FNV-1a, since std::hash differs between libraries.
class Fingerprint {
 public:
  void add(std::string_view text) {
    for (const char byte : text) {
      if (byte != ' ') mix(byte);
    }
    mix('\0');
  }
  void add(int number) { add(std::to_string(number)); }
  std::string hex() const { return formatted("{:016x}", state_); }

 private:
  void mix(char byte) { state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3; }

  std::uint64_t state_ = 0xcbf29ce484222325;
};

void add_names(Fingerprint& print, const Puzzle& puzzle) {
  for (const Category& category : puzzle.categories) {
    print.add(category.name);
    for (const Value& item : category.items) print.add(item.name);
  }
  for (const Unknown& unknown : puzzle.unknowns) print.add(unknown.name);
}

void add_cells(Fingerprint& print, const Puzzle& puzzle, const Board& board) {
  const auto add_value = [&](int unknown, int value) {
    print.add(puzzle.unknowns[unknown].values->at(value).name);
  };
  for (const Fact& tick : board.ticks) {
    print.add(tick.subject);
    print.add(tick.object);
    if (tick.kind == Fact::Kind::value) add_value(tick.subject, tick.object);
  }
  for (const Solution& candidate : board.candidates) {
    for (int unknown = 0; unknown < static_cast<int>(candidate.size()); ++unknown)
      add_value(unknown, candidate[puzzle.variable_of_unknown(unknown)]);
  }
}

}  // namespace

std::string saved_game_id(const Playable& game) {
  Fingerprint print;
  add_names(print, game.puzzle);
  for (const Turn& turn : game.puzzle.script)
    print.add(name_key(game.puzzle.statements[turn.statement].text));
  add_cells(print, game.puzzle, game.board);
  for (const Truth truth : game.board.truth) print.add(static_cast<int>(truth));
  for (const Field& field : game.board.fields) print.add(field.answer);
  return print.hex();
}

}  // namespace cluec
