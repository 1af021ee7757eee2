#pragma once

#include <string>

namespace sconce {

/// The manual's page of settings and painted layers, in Markdown, made from the modes' tables.
std::string settings_reference();

}  // namespace sconce
