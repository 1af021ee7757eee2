#pragma once

#include "core/formats/gltf_data.hpp"

/// The triangles of a glTF file's meshes.
namespace sconce::gltf {

/// Points and lines are not.
bool is_drawn(const tinygltf::Primitive& source);
/// As the file states it. No buffer is read.
std::size_t triangle_count(const tinygltf::Model& file, const tinygltf::Primitive& source);
/// Before its node moves it. Its material is -1 where it names none.
Mesh read_primitive(File& file, const tinygltf::Primitive& source);

/// Blender writes a custom property as a number or as true and false, depending on its version.
std::optional<double> number_in(const tinygltf::Value& object, const std::string& key);
/// glTF's colours are linear, and its pictures sRGB.
Rgba shown_color(glm::dvec4 linear);

}  // namespace sconce::gltf
