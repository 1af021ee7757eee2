#pragma once

#include "core/formats/model.hpp"

namespace sconce {

/// A Sonic Adventure model (.sa1mdl) or level (.sa1lvl), told apart by content. They hold texture numbers but no
/// pictures. As in the game, a node's scale also scales its normals.
Model read_sa1(std::string_view bytes);

}  // namespace sconce
