#pragma once

#include "core/modes/bump/material.hpp"
#include "core/project/vocabulary.hpp"

namespace sconce::bump::settings {

using Type = Setting::Type;

inline const Setting ambient{.key = "bump.ambient",
                             .label = "Ambient",
                             .help = "The level where no light falls. At 255 the art is as drawn.",
                             .fallback = 72,
                             .low = 0,
                             .high = 255};
inline const Setting encoding{
    .key = "bump.encoding",
    .label = "Encoding",
    .help = "How a direction is packed in a byte: 6 bits of angle and 2 of elevation, or 4 bits each of x and y.",
    .type = Type::Choice,
    .fallback = "polar",
    .choices = {"polar", "xy"}};
inline const Setting split{
    .key = "bump.split",
    .label = "Split tiles",
    .help = "Lights each tile in this many parts across and down, which hides the steps between tiles.",
    .fallback = 1,
    .low = 1,
    .high = 4};
inline const Setting exact{
    .key = "bump.exact",
    .label = "Exact",
    .help = "Lights each pixel from its unpacked normal, as an engine's normal map would, to compare with the tables.",
    .type = Type::Switch,
    .fallback = false};
inline const Setting keep_palette{.key = "bump.keep_palette",
                                  .label = "Keep palette",
                                  .help = "Every lit pixel takes the nearest of the art's own colours.",
                                  .type = Type::Switch,
                                  .fallback = false};
inline const Setting light_height{
    .key = "bump.light_height",
    .label = "Height",
    .help = "How far above the art the light is, in pixels. A low light rakes across the relief.",
    .owner = Owner::Light,
    .fallback = 32,
    .low = 0,
    .high = 256};
inline const Setting material{.key = "bump.material",
                              .label = "Material",
                              .help = "How the sheet answers light. Auto is matte for tiles and plastic for sprites.",
                              .owner = Owner::Sheet,
                              .type = Type::Reference,
                              .fallback = "auto",
                              .choices = {"auto", "matte", "plastic", "metal", "chrome"},
                              .refers_to = "material"};
inline const Setting green{
    .key = "bump.green",
    .label = "Export green",
    .help =
        "Which way bright green faces in the Normals view and the normal-map export: up for OpenGL, down for DirectX.",
    .owner = Owner::Sheet,
    .type = Type::Choice,
    .fallback = "up",
    .choices = {"up", "down"}};

/// A setting of materials, and the member that holds it.
struct Property {
  Setting setting;
  int Material::* member;
};

inline Property property(std::string_view key, std::string_view label, std::string_view help, int Material::* member,
                         int low = 0, int high = 100) {
  return {{.key = key,
           .label = label,
           .help = help,
           .owner = Owner::Asset,
           .fallback = Material{}.*member,
           .low = low,
           .high = high,
           .asset_kind = "material"},
          member};
}

inline const std::array properties{
    property("material.diffuse", "Diffuse", "How much of the light that falls on it shows its colour, in hundredths.",
             &Material::diffuse),
    property("material.specular", "Specular", "The strength of the highlight, in hundredths.", &Material::specular),
    property("material.sharpness", "Sharpness", "The higher this power, the smaller the highlight.",
             &Material::sharpness, 1, 128),
    property("material.metallic", "Metallic",
             "How much of the highlight is the art's own colour and not white, in hundredths.", &Material::metallic),
    property("material.chrome", "Chrome", "How much it mirrors a sky and a horizon, in hundredths.",
             &Material::chrome)};

inline Settings built_in_material(std::string_view choice) {
  const Material chosen = choice == "matte" ? matte : choice == "metal" ? metal : choice == "chrome" ? chrome : plastic;
  Settings values;
  for (const auto& [setting, member] : properties) values[std::string(setting.key)] = chosen.*member;
  return values;
}

inline const AssetKind material_kind{"material", "Material", built_in_material};

inline Encoding encoding_of(const SettingChain& chain) {
  return chain.text(encoding) == "xy" ? Encoding::Xy : Encoding::Polar;
}

}  // namespace sconce::bump::settings
