#pragma once

#include "core/base/image.hpp"

namespace sconce::ui {

/// Enlarged or averaged down by a whole number to fit `box`.
Image fitted(const Image& image, Size box);

}  // namespace sconce::ui
