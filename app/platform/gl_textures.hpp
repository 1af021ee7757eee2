#pragma once

#include <vector>

#include "app/ui/base/texture.hpp"

namespace sconce::platform {

/// Needs a current OpenGL context for as long as it lives.
class GlTextures final : public ui::TextureStore {
 public:
  ImTextureID upload(ImTextureID old, const Image& image) override;
  void release(ImTextureID texture) override;
  /// Call once the frame has been drawn.
  void delete_released();

 private:
  std::vector<unsigned> released_;
};

}  // namespace sconce::platform
