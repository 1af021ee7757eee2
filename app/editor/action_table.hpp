#pragma once

#include "app/editor/actions.hpp"

namespace sconce::editor {

/// In menu order.
std::vector<Action> make_action_table();

}  // namespace sconce::editor
