#include "core/formats/gltf_data.hpp"

#include <cstring>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"

namespace sconce::gltf {
namespace {

template <class Number>
double stored_number(const char* bytes, bool normalized) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  if (!normalized) return number;
  return std::max(-1.0, static_cast<double>(number) / static_cast<double>(std::numeric_limits<Number>::max()));
}

double component(const char* bytes, int type, bool normalized) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return stored_number<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return stored_number<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return stored_number<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return stored_number<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return stored_number<std::uint32_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return stored_number<float>(bytes, false);
    default:
      throw Error("accessors", fmt::format("{} is not a component type of glTF", type));
  }
}

std::string_view json_chunk(std::string_view glb) {
  constexpr std::size_t start = 20;
  const auto word = [&](std::size_t at) {
    return static_cast<std::size_t>(stored_number<std::uint32_t>(&glb[at], false));
  };
  if (glb.size() < start || word(8) > glb.size() || start + word(12) > glb.size())
    throw Error("header", "the file is cut short");
  if (word(4) != 2) throw Error("header", fmt::format("this is glTF {}; export the model as glTF 2", word(4)));
  return glb.substr(start, word(12));
}

/// Refuses what would be drawn wrongly. Parsing here also refuses nesting too deep for the library's recursion.
void check_requirements(std::string_view text) {
  constexpr std::array<std::string_view, 3> known{"KHR_texture_transform", "KHR_materials_unlit",
                                                  "KHR_mesh_quantization"};
  const ParsedJson json = parse_json(text);
  if (!json.contains("asset")) throw Error("asset", "it is missing, so this is not a glTF file");
  if (!json.contains("extensionsRequired")) return;
  for (const ParsedJson& entry : json["extensionsRequired"]) {
    const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
    if (std::ranges::count(known, name) == 0)
      throw Error("extensionsRequired", quote(name) + " is not supported; export the model without it");
  }
}

/// The library calls back through plain functions, and expects no exception from them.
struct Links {
  const LinkReader& read;
  std::map<std::string, Error> failures;

  static bool read_file(std::vector<unsigned char>* out, std::string* /*errors*/, const std::string& link, void* self) {
    Links& links = *static_cast<Links*>(self);
    try {
      const std::string bytes = links.read(link);
      out->assign(bytes.begin(), bytes.end());
      return true;
    } catch (const Error& error) {
      links.failures.emplace(link, error);
      return false;
    }
  }
};

bool keep_picture(tinygltf::Image* image, int /*index*/, std::string* /*errors*/, std::string* /*warnings*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*self*/) {
  if (image->bufferView < 0 && image->uri.empty()) image->image.assign(bytes, bytes + size);
  return true;
}

}  // namespace

tinygltf::Model parse(std::string_view bytes, const LinkReader& read_link) {
  const bool is_binary = bytes.starts_with("glTF");
  check_requirements(is_binary ? json_chunk(bytes) : bytes);
  Links links{read_link};
  tinygltf::TinyGLTF loader;
  loader.SetImageLoader(keep_picture, nullptr);
  loader.SetFsCallbacks({[](const std::string&, void*) { return true; },
                         [](const std::string& link, void*) { return link; }, Links::read_file, nullptr, &links});
  tinygltf::Model file;
  std::string errors;
  std::string warnings;
  const char* first = &bytes.front();
  const auto size = static_cast<unsigned>(bytes.size());
  try {
    if (is_binary ? loader.LoadBinaryFromMemory(&file, &errors, &warnings,
                                                reinterpret_cast<const unsigned char*>(first), size)
                  : loader.LoadASCIIFromString(&file, &errors, &warnings, first, size, ""))
      return file;
  } catch (const std::exception& error) {
    errors = error.what();
  }
  for (const auto& [link, error] : links.failures) {
    if (errors.find(link) != std::string::npos) throw Error("buffers", error.what());
  }
  throw Error("glTF", "the model cannot be read: " + std::string(split(errors, '\n').front()));
}

std::string_view view_bytes(const tinygltf::Model& file, int view) {
  const tinygltf::BufferView& source = item(file.bufferViews, view, "buffer view");
  const std::vector<unsigned char>& buffer = item(file.buffers, source.buffer, "buffer").data;
  if (source.byteOffset > buffer.size() || source.byteLength > buffer.size() - source.byteOffset)
    throw Error(fmt::format("buffer view {}", view), "it ends past its buffer's end; the file is cut short or damaged");
  return {reinterpret_cast<const char*>(buffer.data()) + source.byteOffset, source.byteLength};
}

Elements::Elements(const tinygltf::Model& file, int accessor)
    : file_(file),
      source_(item(file.accessors, accessor, "accessor")),
      place_(fmt::format("accessor {}", accessor)),
      components_(tinygltf::GetNumComponentsInType(source_.type)),
      component_size_(tinygltf::GetComponentSizeInBytes(source_.componentType)) {
  if (components_ < 1 || components_ > 4 || component_size_ < 1) throw Error(place_, "its type does not suit a mesh");
  const std::size_t element_size = components_ * component_size_;
  if (source_.bufferView >= 0) {
    stride_ = std::max(element_size, item(file.bufferViews, source_.bufferView, "buffer view").byteStride);
    dense_ = bytes(source_.bufferView, source_.byteOffset, size(), stride_, element_size);
  }
  if (!source_.sparse.isSparse) return;
  const auto& [count, is_sparse, places, values] = source_.sparse;
  const std::size_t index_size = std::max(1, tinygltf::GetComponentSizeInBytes(places.componentType));
  const std::string_view indices = bytes(places.bufferView, places.byteOffset, count, index_size, index_size);
  const std::string_view changes = bytes(values.bufferView, values.byteOffset, count, element_size, element_size);
  for (int i = 0; i < count; ++i) {
    const double index = component(&indices[i * index_size], places.componentType, false);
    if (index >= 0 && index < static_cast<double>(size()))
      sparse_[static_cast<std::size_t>(index)] = &changes[i * element_size];
  }
}

std::string_view Elements::bytes(int view, std::size_t offset, std::size_t count, std::size_t stride,
                                 std::size_t size) const {
  const std::string_view all = view_bytes(file_, view);
  if (offset > all.size() || count > all.size() || (count > 0 && (count - 1) * stride + size > all.size() - offset))
    throw Error(place_, "it ends past its buffer view's end; the file is cut short or damaged");
  return all.substr(offset);
}

glm::dvec4 Elements::at(std::size_t index) const {
  if (index >= size()) throw Error(place_, fmt::format("a triangle uses element {} of its {}", index, size()));
  const char* first = dense_.empty() ? nullptr : &dense_[index * stride_];
  if (const auto changed = sparse_.find(index); changed != sparse_.end()) first = changed->second;
  glm::dvec4 result(1);
  for (int i = 0; i < components_; ++i)
    result[i] =
        first == nullptr ? 0 : component(first + i * component_size_, source_.componentType, source_.normalized);
  return result;
}

std::string link_of(std::string_view uri) {
  std::string link;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char code = 0;
    const char* digits = uri.data() + i + 1;
    const bool escaped =
        uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    link += escaped ? static_cast<char>(code) : uri[i];
    if (escaped) i += 2;
  }
  return link;
}

}  // namespace sconce::gltf
