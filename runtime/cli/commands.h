#pragma once

#include <vector>

#include "runtime/cli/command.h"

namespace cluec {

[[gnu::weak]] Command solve_command();
[[gnu::weak]] Command check_command();
[[gnu::weak]] Command explain_command();
[[gnu::weak]] Command count_command();
[[gnu::weak]] Command verify_command();
[[gnu::weak]] Command generate_command();
[[gnu::weak]] Command render_command();
[[gnu::weak]] Command strategy_command();
[[gnu::weak]] Command fmt_command();
[[gnu::weak]] Command dimacs_command();
[[gnu::weak]] Command decode_command();

/// In the order of the help, each with the options that all commands share.
std::vector<Command> all_commands();

/// Options that several commands take.
Option json_option();
Option assume_option();

}  // namespace cluec
