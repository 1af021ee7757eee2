#include "core/formats/gltf_data.hpp"

#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/formats/byte_reader.hpp"
#include "core/formats/compression.hpp"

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

/// The JSON and the binary chunk.
std::pair<std::string_view, std::string_view> chunks_of(std::string_view glb) {
  ByteReader in(glb);
  in.take(4);
  if (const std::uint32_t version = in.u32(); version != 2)
    throw Error("header", fmt::format("this is glTF {}; export the model as glTF 2", version));
  in = in.part(std::size_t{in.u32()} - 12);
  const auto chunk = [&] { return in.take(std::size_t{in.u32()} + 4).substr(4); };
  const std::string_view json = chunk();
  return {json, in.rest().empty() ? std::string_view() : chunk()};
}

/// Refuses what would be drawn wrongly.
void check_requirements(const ParsedJson& json) {
  constexpr std::array<std::string_view, 3> known{"KHR_texture_transform", "KHR_materials_unlit",
                                                  "KHR_mesh_quantization"};
  if (!json.contains("asset")) throw Error("asset", "it is missing, so this is not a glTF file");
  if (!json.contains("extensionsRequired")) return;
  for (const ParsedJson& entry : json["extensionsRequired"]) {
    const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
    if (std::ranges::count(known, name) == 0)
      throw Error("extensionsRequired", quote(name) + " is not supported; export the model without it");
  }
}

/// About the memory that the library takes for a value.
std::size_t library_bytes(const ParsedJson& value) {
  if (!value.is_structured()) return sizeof(tinygltf::Value) / 2;
  std::size_t bytes = value.is_object() ? sizeof(tinygltf::Node) : sizeof(tinygltf::Value);
  for (const ParsedJson& member : value) bytes += library_bytes(member);
  return bytes;
}

/// The library is given only what is drawn, and no buffers: it would read them all, whatever their sum.
tinygltf::Model parse_description(ParsedJson& json) {
  ModelBudget budget;
  ParsedJson kept;
  for (const char* key : {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "materials",
                          "textures", "samplers"}) {
    if (!json.contains(key)) continue;
    const ParsedJson& value = kept[key] = std::move(json[key]);
    const bool is_materials = key == std::string_view("materials");
    budget.add_bytes(library_bytes(value) + (is_materials ? value.size() * sizeof(tinygltf::Material) : 0), key);
  }
  const std::string text = std::exchange(kept, {}).dump();
  tinygltf::Model model;
  std::string errors;
  std::string warnings;
  try {
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &errors, &warnings, text.c_str(),
                                                 static_cast<unsigned>(text.size()), ""))
      return model;
  } catch (const std::logic_error& error) {
    errors = error.what();
  } catch (const ParsedJson::exception& error) {
    errors = error.what();
  }
  throw Error("glTF", "the model cannot be read: " + errors.substr(0, errors.find('\n')));
}

/// A URI with its %20 and the like decoded.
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

/// Nothing where the URI is a link.
std::optional<std::string> data_in(std::string_view uri, const std::string& place) {
  if (!uri.starts_with("data:")) return std::nullopt;
  auto bytes = decode_base64(uri.substr(uri.find(',') + 1));
  if (!bytes) throw Error(place, "its data is not valid Base64; the file is cut short or damaged");
  return bytes;
}

}  // namespace

File::File(std::string_view bytes, const LinkReader& read_link) : read_link_(read_link) {
  if (bytes.starts_with("glTF")) std::tie(bytes, own_buffer_) = chunks_of(bytes);
  ParsedJson json = parse_json(bytes);
  check_requirements(json);
  for (const auto& [key, sources] : {std::pair{"buffers", &buffers_}, {"images", &images_}}) {
    for (ParsedJson& entry : json[key]) {
      budget.add_node(0, key);
      Source& source = sources->emplace_back();
      if (!entry.is_object()) continue;
      if (entry["uri"].is_string()) source.uri = std::move(entry["uri"].get_ref<std::string&>());
      if (const ParsedJson& view = entry["bufferView"]; view.is_number_unsigned())
        source.view =
            static_cast<int>(std::min<std::uint64_t>(view.get<std::uint64_t>(), std::numeric_limits<int>::max()));
    }
  }
  model = parse_description(json);
}

std::string_view File::buffer_bytes(int buffer) {
  if (item(buffers_, buffer, "buffer").uri.empty()) return own_buffer_;
  Source& source = buffers_[buffer];
  if (source.bytes) return *source.bytes;
  const std::string place = fmt::format("buffer {}", buffer);
  source.bytes = data_in(source.uri, place);
  try {
    if (!source.bytes) source.bytes = read_link_(link_of(source.uri));
  } catch (const Error& error) {
    throw Error(place, error.what());
  }
  budget.add_bytes(source.bytes->size(), place);
  return *source.bytes;
}

std::string_view File::view_bytes(int view) {
  const tinygltf::BufferView& source = item(model.bufferViews, view, "buffer view");
  const std::string_view buffer = buffer_bytes(source.buffer);
  if (source.byteOffset > buffer.size() || source.byteLength > buffer.size() - source.byteOffset)
    throw Error(fmt::format("buffer view {}", view), "it ends past its buffer's end; the file is cut short or damaged");
  return buffer.substr(source.byteOffset, source.byteLength);
}

std::vector<ModelTexture> File::textures() {
  // Any number of images may name one view.
  ModelBudget copies;
  std::vector<ModelTexture> result;
  for (const Source& image : images_) {
    const std::string place = fmt::format("image {}", result.size());
    if (image.view >= 0) copies.add_bytes(view_bytes(image.view).size(), place);
    auto bytes = image.view >= 0 ? std::string(view_bytes(image.view)) : data_in(image.uri, place);
    result.push_back(bytes ? ModelTexture{.bytes = std::move(*bytes)} : ModelTexture{.link = link_of(image.uri)});
  }
  return result;
}

Elements::Elements(File& file, int accessor)
    : file_(file),
      source_(item(file.model.accessors, accessor, "accessor")),
      place_(fmt::format("accessor {}", accessor)),
      components_(tinygltf::GetNumComponentsInType(source_.type)),
      component_size_(tinygltf::GetComponentSizeInBytes(source_.componentType)) {
  if (components_ < 1 || components_ > 4 || component_size_ < 1) throw Error(place_, "its type does not suit a mesh");
  const std::size_t element_size = components_ * component_size_;
  if (source_.bufferView >= 0) {
    stride_ = std::max(element_size, item(file.model.bufferViews, source_.bufferView, "buffer view").byteStride);
    dense_ = bytes(source_.bufferView, source_.byteOffset, size(), stride_, element_size);
  }
  if (!source_.sparse.isSparse) return;
  const auto count = source_.sparse.count;
  const auto& places = source_.sparse.indices;
  const auto& values = source_.sparse.values;
  const std::size_t index_size = std::max(1, tinygltf::GetComponentSizeInBytes(places.componentType));
  sparse_indices_ = bytes(places.bufferView, places.byteOffset, count, index_size, index_size);
  sparse_values_ = bytes(values.bufferView, values.byteOffset, count, element_size, element_size);
}

const char* Elements::sparse_value(std::size_t index) const {
  const int type = source_.sparse.indices.componentType;
  const std::size_t index_size = std::max(1, tinygltf::GetComponentSizeInBytes(type));
  for (std::size_t low = 0, high = source_.sparse.count; low < high;) {
    const std::size_t middle = (low + high) / 2;
    const double found = component(&sparse_indices_[middle * index_size], type, false);
    if (found == static_cast<double>(index)) return &sparse_values_[middle * components_ * component_size_];
    if (found < static_cast<double>(index))
      low = middle + 1;
    else
      high = middle;
  }
  return nullptr;
}

std::string_view Elements::bytes(int view, std::size_t offset, std::size_t count, std::size_t stride,
                                 std::size_t size) const {
  const std::string_view all = file_.view_bytes(view);
  if (offset > all.size() || count > all.size() || (count > 0 && (count - 1) * stride + size > all.size() - offset))
    throw Error(place_, "it ends past its buffer view's end; the file is cut short or damaged");
  return all.substr(offset);
}

glm::dvec4 Elements::at(std::size_t index) const {
  if (index >= size()) throw Error(place_, fmt::format("a triangle uses element {} of its {}", index, size()));
  const char* first = source_.sparse.isSparse ? sparse_value(index) : nullptr;
  if (first == nullptr && !dense_.empty()) first = &dense_[index * stride_];
  glm::dvec4 result(1);
  for (int i = 0; i < components_; ++i)
    result[i] =
        first == nullptr ? 0 : component(first + i * component_size_, source_.componentType, source_.normalized);
  return result;
}

}  // namespace sconce::gltf
