#pragma once

#include "core/formats/model.hpp"

namespace sconce {

/// A Wavefront model with its material libraries. Each object or group is a part. A library that cannot be read is
/// noted in `undrawn`.
Model read_obj(std::string_view text, const LinkReader& read_link);

}  // namespace sconce
