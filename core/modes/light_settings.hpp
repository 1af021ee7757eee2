#pragma once

#include "core/formats/any_picture.hpp"
#include "core/project/vocabulary.hpp"

/// The shape and timing of lights, for the modes that light pixel by pixel.
namespace sconce::lights {

inline const Setting shape{.key = "light.shape",
                           .label = "Shape",
                           .help = "A round pool, a beam, or any picture.",
                           .owner = Owner::Light,
                           .type = Setting::Type::Choice,
                           .fallback = "round",
                           .choices = {"round", "cone", "picture"}};
inline const Setting picture{
    .key = "light.picture",
    .label = "Picture",
    .help = "The light's picture, centred on it, with its longer side twice the radius. Black and clear give no light.",
    .owner = Owner::Light,
    .type = Setting::Type::File,
    .fallback = Link{},
    .choices = picture_endings()};
inline const Setting radius{.key = "light.radius",
                            .label = "Radius",
                            .help = "How far it reaches, in pixels. Each step of strength adds a tile.",
                            .owner = Owner::Light,
                            .fallback = 104,
                            .low = 1,
                            .high = 512};
inline const Setting direction{.key = "light.direction",
                               .label = "Direction",
                               .help = "Where a cone or a picture points, in degrees clockwise from the right.",
                               .owner = Owner::Light,
                               .fallback = 0,
                               .low = 0,
                               .high = 359};
inline const Setting spread{.key = "light.spread",
                            .label = "Spread",
                            .help = "The cone's whole angle, in degrees.",
                            .owner = Owner::Light,
                            .fallback = 60,
                            .low = 2,
                            .high = 340};
inline const Setting brightness{.key = "light.brightness",
                                .label = "Brightness",
                                .help = "The most that it adds to the ambient light.",
                                .owner = Owner::Light,
                                .fallback = 176,
                                .low = 0,
                                .high = 255};
inline const Setting falloff{.key = "light.falloff",
                             .label = "Falloff",
                             .help = "The curve by which a round light or a cone fades toward its radius.",
                             .owner = Owner::Light,
                             .type = Setting::Type::Reference,
                             .fallback = "smooth",
                             .choices = {"smooth", "linear", "steep", "even"},
                             .refers_to = "curve"};
inline const Setting flicker{.key = "light.flicker",
                             .label = "Flicker",
                             .help = "How many hundredths of its brightness come and go at random.",
                             .owner = Owner::Light,
                             .fallback = 0,
                             .low = 0,
                             .high = 100};
inline const Setting carrier{
    .key = "light.carrier",
    .label = "Carried by",
    .help = "The actor whose centre it follows. On the player, it points the way the player last walked.",
    .owner = Owner::Light,
    .type = Setting::Type::Reference,
    .fallback = "none",
    .choices = {"none"},
    .refers_to = "actor"};
inline const Setting offset{.key = "light.offset",
                            .label = "Offset",
                            .help = "From the carrier's centre, in pixels. It is mirrored with the carrier.",
                            .owner = Owner::Light,
                            .type = Setting::Type::Pair,
                            .fallback = Point{},
                            .low = -512,
                            .high = 512};
inline const Setting flash{
    .key = "light.flash",
    .label = "Flash",
    .help = "Makes it burst and fade over this many ticks, and be dark otherwise. At 0 it is steady.",
    .owner = Owner::Light,
    .fallback = 0,
    .low = 0,
    .high = 600};
inline const Setting flash_at{.key = "light.flash_at",
                              .label = "Flash at",
                              .help = "The tick of the first flash.",
                              .owner = Owner::Light,
                              .fallback = 0,
                              .low = 0,
                              .high = 3600};
inline const Setting flash_every{.key = "light.flash_every",
                                 .label = "Flash every",
                                 .help = "The ticks from one flash to the next. At 0 there is only one.",
                                 .owner = Owner::Light,
                                 .fallback = 120,
                                 .low = 0,
                                 .high = 3600};
inline const Setting shadows{.key = "light.shadows",
                             .label = "Shadows",
                             .help = "Opaque tiles stop light, once it has lit their faces.",
                             .type = Setting::Type::Switch,
                             .fallback = false};

/// A curve's corners: x is the distance in hundredths of the radius, rising from 0 to 100, and y is the level.
using Curve = std::vector<Point>;
constexpr int most_curve_points = 32;
std::optional<Curve> parse_curve(std::string_view text);
std::string curve_text(const Curve& curve);

inline const Setting curve_points{
    .key = "curve.points",
    .label = "Curve",
    .help = "The level at each distance. Drag a point; click to add one, and right-click to remove it.",
    .owner = Owner::Asset,
    .type = Setting::Type::Text,
    .fallback = "0:255 100:0",
    .grammar = {"up to 32 points DISTANCE:LEVEL, with distances that rise from 0 to 100 and levels from 0 to 255, such "
                "as 0:255 40:90 100:0",
                [](std::string_view text) {
                  const auto curve = parse_curve(text);
                  return curve ? std::optional(curve_text(*curve)) : std::nullopt;
                }},
    .asset_kind = "curve"};

Settings built_in_curve(std::string_view choice);
inline const AssetKind curve_kind{"curve", "Curve", built_in_curve};

/// All of the above, with a mode's own after the brightness and at the front.
std::vector<const Setting*> settings_with(std::vector<const Setting*> first, const Setting& after_brightness);

}  // namespace sconce::lights
