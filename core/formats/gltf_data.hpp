#pragma once

#include <fmt/format.h>
#include <tiny_gltf.h>

#include "core/base/error.hpp"
#include "core/formats/model.hpp"

/// Checked access to a glTF file. The library parses it, but trusts every index and length in it.
namespace sconce::gltf {

/// Pictures in data URIs are left undecoded in `Image::image`, and linked ones are not read.
tinygltf::Model parse(std::string_view bytes, const LinkReader& read_link);

template <class Item>
const Item& item(const std::vector<Item>& items, int index, std::string_view kind) {
  if (index < 0 || index >= std::ssize(items))
    throw Error(fmt::format("{} {}", kind, index), fmt::format("it is used, but the file has only {}", items.size()));
  return items[index];
}

std::string_view view_bytes(const tinygltf::Model& file, int view);

/// An accessor's elements as numbers, with any sparse changes applied.
class Elements {
 public:
  Elements(const tinygltf::Model& file, int accessor);

  std::size_t size() const { return source_.count; }
  /// Components that the element lacks are 1.
  glm::dvec4 at(std::size_t index) const;

 private:
  std::string_view bytes(int view, std::size_t offset, std::size_t count, std::size_t stride, std::size_t size) const;

  const tinygltf::Model& file_;
  const tinygltf::Accessor& source_;
  std::string place_;
  int components_;
  int component_size_;
  std::size_t stride_ = 0;
  /// Empty where all elements are zero.
  std::string_view dense_;
  std::map<std::size_t, const char*> sparse_;
};

/// A URI with its %20 and the like decoded.
std::string link_of(std::string_view uri);

}  // namespace sconce::gltf
