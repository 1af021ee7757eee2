#include "app/platform/gl_textures.hpp"

#include <glad/gl.h>

#include <bit>

namespace sconce::platform {
namespace {

GLuint name_of(ImTextureID texture) { return static_cast<GLuint>(std::bit_cast<std::uintptr_t>(texture)); }

}  // namespace

ImTextureID GlTextures::upload(ImTextureID old, const Image& image) {
  GLuint name = name_of(old);
  if (name == 0) glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size().width, image.size().height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.values().data());
  return std::bit_cast<ImTextureID>(std::uintptr_t{name});
}

void GlTextures::release(ImTextureID texture) { released_.push_back(name_of(texture)); }

void GlTextures::delete_released() {
  glDeleteTextures(static_cast<GLsizei>(released_.size()), released_.data());
  released_.clear();
}

}  // namespace sconce::platform
