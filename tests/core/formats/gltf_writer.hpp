#pragma once

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/formats/gltf.hpp"
#include "core/modes/bytes.hpp"
#include "tests/core/lantern/sa1_builder.hpp"

namespace sconce::test {

/// One triangle with a texture, as glTF text with its buffer.
struct Gltf {
  Model read() const {
    return read_gltf(json.dump(), [&](std::string_view link) {
      return link == "my mesh.bin" ? buffer : throw Error(std::string(link), "", "missing");
    });
  }

  /// The same with its buffer inside it.
  std::string binary() const {
    ParsedJson own = json;
    own["buffers"][0].erase("uri");
    std::string text = own.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    LittleBytes chunks = LittleBytes().long_word(static_cast<int>(text.size())).append("JSON").append(text);
    chunks.long_word(static_cast<int>(buffer.size())).append("BIN").byte(0).append(buffer);
    return LittleBytes().append("glTF").long_word(2).long_word(12 + chunks.size()).append(chunks.text()).text();
  }

  ParsedJson json = ParsedJson::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"children": [1], "translation": [5, 0, 0], "extras": {"light_type": 2}}, {"mesh": 0, "scale": [-2, 1, 100]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
    "materials": [{"extras": {"ignore_specular": true}, "pbrMetallicRoughness": {"baseColorFactor": [0.2159, 0, 1, 1],
      "baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0, 1], "rotation": 1.57079632679, "scale": [0.5, 0.5]}}}}}],
    "textures": [{"source": 0}], "images": [{"uri": "my%20skin.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"},
                  {"bufferView": 1, "componentType": 5121, "count": 3, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12}, {"buffer": 0, "byteOffset": 36, "byteLength": 3}],
    "buffers": [{"uri": "my%20mesh.bin", "byteLength": 40}]})");
  std::string buffer = [] {
    Sa1Builder words;
    words.words({0, 0, 0, Sa1Builder::real(1), 0, 0, 0, Sa1Builder::real(1), 0, 0x020100});
    return words.bytes.substr(16);
  }();
};

}  // namespace sconce::test
