#pragma once

#include <fmt/format.h>
#include <tiny_gltf.h>

#include "core/base/error.hpp"
#include "core/formats/model.hpp"

/// Checked access to a glTF file. The library parses it, but trusts every index and length in it.
namespace sconce::gltf {

template <class Item>
const Item& item(const std::vector<Item>& items, int index, std::string_view kind) {
  if (index < 0 || index >= std::ssize(items))
    throw Error(fmt::format("{} {}", kind, index), fmt::format("it is used, but the file has only {}", items.size()));
  return items[index];
}

/// A file's description, parsed by the library, and its buffers, which are read when first used.
class File {
 public:
  /// Both must outlive it.
  File(std::string_view bytes, const LinkReader& read_link);

  std::string_view view_bytes(int view);
  /// One for each image. Linked ones are not read.
  std::vector<ModelTexture> textures();

  /// It has no buffers, images, animations or skins.
  tinygltf::Model model;
  ModelBudget budget;

 private:
  /// Where the bytes of a buffer or an image are.
  struct Source {
    std::string uri;
    int view = -1;
    std::optional<std::string> bytes;
  };

  std::string_view buffer_bytes(int buffer);

  const LinkReader& read_link_;
  /// The binary chunk of a .glb file.
  std::string_view own_buffer_;
  std::vector<Source> buffers_;
  std::vector<Source> images_;
};

/// An accessor's elements as numbers, with any sparse changes applied.
class Elements {
 public:
  Elements(File& file, int accessor);

  std::size_t size() const { return source_.count; }
  /// Components that the element lacks are 1.
  glm::dvec4 at(std::size_t index) const;

 private:
  std::string_view bytes(int view, std::size_t offset, std::size_t count, std::size_t stride, std::size_t size) const;
  /// Null unless the element is changed.
  const char* sparse_value(std::size_t index) const;

  File& file_;
  const tinygltf::Accessor& source_;
  std::string place_;
  int components_;
  int component_size_;
  std::size_t stride_ = 0;
  /// Empty where all elements are zero.
  std::string_view dense_;
  /// The numbers of the elements that are changed, which rise, and their values.
  std::string_view sparse_indices_;
  std::string_view sparse_values_;
};

}  // namespace sconce::gltf
