#pragma once

#include <string>

namespace sconce::platform {

/// A GLFW key as shortcuts spell it, by the user's keyboard layout. Empty for a key that has no use.
std::string key_name(int key, int scancode);

}  // namespace sconce::platform
