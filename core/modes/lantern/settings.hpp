#pragma once

#include "core/project/vocabulary.hpp"

namespace sconce::lantern::settings {

/// A PL file with its SL file, and a model.
extern const AssetKind palettes_kind;
extern const AssetKind model_kind;

/// Of a room or the project.
extern const Setting palettes;
extern const Setting renderer;
extern const Setting tile_finish;
extern const Setting actor_finish;
extern const Setting light_height;

/// Of the project: how models are previewed.
extern const Setting preview;
extern const Setting camera;
extern const Setting size;
extern const Setting untextured;
extern const Setting smooth_textures;

/// Of palettes.
extern const Setting pl;
extern const Setting sl;
extern const Setting byte_order;
extern const Setting edits;
extern const Setting angles;
extern const Setting ninja;
extern const Setting backdrop;
extern const Setting blend;
extern const Setting blend_pairs;
extern const Setting blend_file;
extern const Setting blend_color;
extern const Setting blend_target;
extern const Setting blend_keys;

/// Of a model.
extern const Setting model;
extern const Setting shape;
extern const Setting texture_folder;
extern const Setting texture;
extern const Setting light_type;
extern const Setting materials;

std::vector<const Setting*> all();

}  // namespace sconce::lantern::settings
