#pragma once

#include <imgui.h>

#include <cstring>

#include "core/base/image.hpp"

namespace sconce::ui {

/// Where pictures go to be drawn, with nearest filtering.
class TextureStore {
 public:
  virtual ~TextureStore() = default;
  /// Reuses `old` unless it is null.
  virtual ImTextureID upload(ImTextureID old, const Image& image) = 0;
  /// The texture stays usable until this frame has been drawn.
  virtual void release(ImTextureID texture) = 0;
};

/// A picture in a store, uploaded again only when it changes.
class Texture {
 public:
  Texture() = default;
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture() {
    if (store_ != nullptr) store_->release(id_);
  }

  void show(TextureStore& store, const Image& image) {
    if (holds(image)) return;
    image_ = image;
    upload(store);
  }
  /// The same with no copy, for a large picture. `image` may be left with an older one, to be drawn over.
  void take(TextureStore& store, Image& image) {
    if (holds(image)) return;
    std::swap(image_, image);
    upload(store);
  }
  Size size() const { return image_.size(); }
  /// Into the current window, with its top-left corner at `at`.
  void draw(ImVec2 at, float zoom) const {
    draw(at, {at.x + zoom * static_cast<float>(size().width), at.y + zoom * static_cast<float>(size().height)});
  }
  /// Stretched between two corners.
  void draw(ImVec2 from, ImVec2 to) const {
    if (!size().empty()) ImGui::GetWindowDrawList()->AddImage(id_, from, to);
  }

 private:
  bool holds(const Image& image) const {
    // Bytes compare several times as quickly as colours.
    const auto bytes = std::as_bytes(image.values());
    return store_ != nullptr && image.size() == size() &&
           (bytes.empty() || std::memcmp(bytes.data(), image_.values().data(), bytes.size()) == 0);
  }
  void upload(TextureStore& store) {
    store_ = &store;
    id_ = store.upload(id_, image_);
  }

  TextureStore* store_ = nullptr;
  ImTextureID id_{};
  Image image_;
};

}  // namespace sconce::ui
