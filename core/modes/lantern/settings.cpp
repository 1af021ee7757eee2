#include "core/modes/lantern/settings.hpp"

#include "core/formats/any_picture.hpp"
#include "core/modes/lantern/blend.hpp"
#include "core/modes/lantern/camera.hpp"
#include "core/modes/lantern/materials.hpp"
#include "core/modes/lantern/palette_file.hpp"

namespace sconce::lantern::settings {
namespace {

using Type = Setting::Type;

/// A grammar's `normalise`, for a value that has a parser and a `to_text`.
template <auto Parse>
std::optional<std::string> respelled(std::string_view text) {
  const auto value = Parse(text);
  return value ? std::optional(to_text(*value)) : std::nullopt;
}

Setting of_asset(std::string_view kind, Setting setting) {
  setting.owner = Owner::Asset;
  setting.asset_kind = kind;
  return setting;
}
Setting of_palettes(Setting setting) { return of_asset("palettes", std::move(setting)); }
Setting of_model(Setting setting) { return of_asset("model", std::move(setting)); }

Settings built_in_palettes(std::string_view choice) {
  if (choice == "blank") return {};
  return {{std::string(edits.key), to_text(daylight_edits())},
          {std::string(angles.key), Point{0x2000, 0x2400}},
          {std::string(backdrop.key), "#4a86c8"}};
}

Settings built_in_model(std::string_view choice) {
  return {{std::string(shape.key), std::string(choice == "auto" ? "scene" : choice)}};
}

}  // namespace

const AssetKind palettes_kind{"palettes", "Palettes", built_in_palettes};
const AssetKind model_kind{"model", "Model", built_in_model};

const Setting palettes{.key = "lantern.palettes",
                       .label = "Palettes",
                       .help = "The PL file to light with. Auto is the project's first, or else daylight.",
                       .type = Type::Reference,
                       .fallback = "auto",
                       .choices = {"auto", "daylight", "blank"},
                       .refers_to = "palettes"};
const Setting renderer{
    .key = "lantern.renderer",
    .label = "Renderer",
    .help = "Whose rules to follow: the Dreamcast game's, or those of the Lantern Engine mod for PC.",
    .type = Type::Choice,
    .fallback = "dreamcast",
    .choices = {"dreamcast", "mod"}};
const Setting tile_finish{.key = "lantern.tile_finish",
                          .label = "Tiles",
                          .help = "Tiles take diffuse 0, with specular 0 when matte and 1 when glossy.",
                          .type = Type::Choice,
                          .fallback = "matte",
                          .choices = {"matte", "glossy", "unlit"}};
const Setting actor_finish{.key = "lantern.actor_finish",
                           .label = "Finish",
                           .help = "An actor takes diffuse 2, with specular 2 when matte and 3 when glossy.",
                           .owner = Owner::Actor,
                           .type = Type::Choice,
                           .fallback = "glossy",
                           .choices = tile_finish.choices};
const Setting light_height{.key = "lantern.light_height",
                           .label = "Light height",
                           .help = "How many pixels above the floor a light hangs. Each step of strength adds 8.",
                           .owner = Owner::Light,
                           .fallback = 32,
                           .low = 1,
                           .high = 256};

const Setting preview{.key = "lantern.preview",
                      .label = "Preview on",
                      .help = "The model that palettes are shown on. Auto is the project's first, or else the scene.",
                      .owner = Owner::Project,
                      .type = Type::Reference,
                      .fallback = "auto",
                      .choices = {"auto", "scene", "sphere", "torus"},
                      .refers_to = "model"};
const Setting camera{.key = "lantern.camera",
                     .label = "Camera",
                     .help =
                         "Where a model is seen from: degrees around it and above it, the zoom, and the point "
                         "looked at, in radii from its centre.",
                     .owner = Owner::Project,
                     .type = Type::Text,
                     .fallback = to_text(Camera{}),
                     .grammar = {"YAW,PITCH[,ZOOM[,X,Y,Z]], such as 25,20,1.5", respelled<parse_camera>}};
const Setting size{.key = "lantern.size",
                   .label = "Picture size",
                   .help = "The width and height of a model's picture, when it is rendered or exported.",
                   .owner = Owner::Project,
                   .type = Type::Pair,
                   .fallback = Point{640, 480},
                   .low = 1,
                   .high = 8192};
const Setting untextured{.key = "lantern.untextured",
                         .label = "Untextured",
                         .help =
                             "White lights an untextured mesh as if its texture were white, so that gloss shows. "
                             "The game gives it no specular.",
                         .owner = Owner::Project,
                         .type = Type::Choice,
                         .fallback = "white",
                         .choices = {"white", "game"}};
const Setting smooth_textures{.key = "lantern.smooth_textures",
                              .label = "Filter textures",
                              .help = "Blends between a model's texels, as the Dreamcast does.",
                              .owner = Owner::Project,
                              .type = Type::Switch,
                              .fallback = true};

const Setting pl = of_palettes({.key = "lantern.pl",
                                .label = "PL bytes",
                                .help = "The imported PL file, which edits never change.",
                                .type = Type::Text,
                                .fallback = "",
                                .grammar = {"a PL file's bytes in hexadecimal", respelled_pl}});
const Setting sl = of_palettes({.key = "lantern.sl",
                                .label = "SL bytes",
                                .help = "The imported SL file, which edits never change.",
                                .type = Type::Text,
                                .fallback = "",
                                .grammar = {"an SL file's bytes in hexadecimal", respelled_sl}});
const Setting byte_order =
    of_palettes({.key = "lantern.byte_order",
                 .label = "Byte order",
                 .help = "How the imported bytes are read. Auto guesses from each file's values.",
                 .type = Type::Choice,
                 .fallback = "auto",
                 .choices = {"auto", "dreamcast", "gamecube"}});
const Setting edits =
    of_palettes({.key = "lantern.edits",
                 .label = "Edits",
                 .help = "The gradients, generators and drawn colours that take the place of imported ones.",
                 .type = Type::Text,
                 .fallback = "",
                 .grammar = {"edits between semicolons, such as \"diffuse0 stops 0:#ffffff 255:#203050\"",
                             respelled<parse_edits>}});
const Setting angles =
    of_palettes({.key = "lantern.angles",
                 .label = "Y and Z angles",
                 .help = "The light's turns about Y and Z, 65536 to the circle. Unset, they are the SL file's.",
                 .type = Type::Pair,
                 .fallback = Point{},
                 .high = 65535});
const Setting ninja = of_palettes(
    {.key = "lantern.ninja",
     .label = "Ninja light",
     .help = "Changes to the SL file's red, green, blue, specular, diffuse, ambient, point_range, point_rate, "
             "point_red, point_green and point_blue.",
     .type = Type::Text,
     .fallback = "",
     .grammar = {"names and numbers between semicolons, such as \"ambient 0.4; red 1\"",
                 respelled<parse_light_values>}});
const Setting backdrop = of_palettes({.key = "lantern.backdrop",
                                      .label = "Backdrop",
                                      .help = "The colour behind a model. It is not part of the PL or SL file.",
                                      .type = Type::Rgb,
                                      .fallback = "#2b3040"});
const Setting blend = of_palettes(
    {.key = "lantern.blend",
     .label = "Blend",
     .help = "What changes over time: pair 0 as a mix of two pairs (the burning altar), every pair toward "
             "another file's (Sky Deck), a fade toward a colour (Egg Viper), or a colour added (Casinopolis).",
     .type = Type::Choice,
     .fallback = "none",
     .choices = {"none", "pairs", "files", "color", "add"}});
const Setting blend_pairs =
    of_palettes({.key = "lantern.blend_pairs",
                 .label = "From and to",
                 .help = "The two pairs that are mixed into pair 0. The mod starts from pair 0 itself.",
                 .type = Type::Pair,
                 .fallback = Point{4, 5},
                 .high = 7});
const Setting blend_file = of_palettes({.key = "lantern.blend_file",
                                        .label = "Toward",
                                        .help = "The palettes to blend toward.",
                                        .type = Type::Reference,
                                        .fallback = "blank",
                                        .choices = {"daylight", "blank"},
                                        .refers_to = "palettes"});
const Setting blend_color = of_palettes({.key = "lantern.blend_color",
                                         .label = "Colour",
                                         .help = "The colour that is faded toward, or added.",
                                         .type = Type::Rgb,
                                         .fallback = "#ffffff"});
const Setting blend_target = of_palettes(
    {.key = "lantern.blend_target",
     .label = "Applies to",
     .help = "The palettes that a blend toward a file or a colour changes. Character gloss is specular 2 and 3.",
     .type = Type::Choice,
     .fallback = "all",
     .choices = {"all", "diffuse", "specular", "character-gloss"}});
const Setting blend_keys = of_palettes(
    {.key = "lantern.blend_keys",
     .label = "Keys",
     .help = "How far the blend has gone at some ticks. It repeats after the last. With none, it follows the burning "
             "altar's sine wave.",
     .type = Type::Text,
     .fallback = "",
     .grammar = {"TICK:PERCENT pairs, such as \"0:0 60:100 120:0\"", respelled<parse_keys>}});

const Setting model = of_model({.key = "lantern.model",
                                .label = "File",
                                .help = "The linked model.",
                                .type = Type::File,
                                .fallback = Link{},
                                .choices = {".obj", ".gltf", ".glb", ".sa1mdl", ".sa1lvl"}});
const Setting shape = of_model({.key = "lantern.shape",
                                .label = "Shape",
                                .help = "The built-in model that is shown where no file is linked.",
                                .type = Type::Choice,
                                .fallback = "scene",
                                .choices = {"scene", "sphere", "torus"}});
const Setting texture_folder =
    of_model({.key = "lantern.texture_folder",
              .label = "Textures",
              .help = "A folder of pictures to use by texture number: in the order of its index.txt, or by the numbers "
                      "that begin their names, or else in order of name.",
              .type = Type::File,
              .fallback = Link{}});
const Setting texture = of_model({.key = "lantern.texture",
                                  .label = "One texture",
                                  .help = "A picture for every mesh that has texture coordinates and no other texture.",
                                  .type = Type::File,
                                  .fallback = Link{},
                                  .choices = picture_endings()});
const Setting light_type =
    of_model({.key = "lantern.light_type",
              .label = "Light type",
              .help = "The diffuse pair: 0 for levels and objects, 2 for characters, 4 for bosses. Auto is 0, unless a "
                      "glTF node gives its own.",
              .type = Type::Choice,
              .fallback = "auto",
              .choices = {"auto", "0", "2", "4"}});
const Setting materials = of_model(
    {.key = "lantern.materials",
     .label = "Material flags",
     .help = "Changes to a material's ignore_light, ignore_specular, use_alpha and two_sided, by its number from 0.",
     .type = Type::Text,
     .fallback = "",
     .grammar = {"flags between semicolons, such as \"0 ignore_specular on; 3 ignore_light off\"",
                 respelled<parse_flags>}});

std::vector<const Setting*> all() {
  return {&palettes,   &renderer,        &tile_finish, &actor_finish, &light_height, &preview,      &camera,     &size,
          &untextured, &smooth_textures, &pl,          &sl,           &byte_order,   &edits,        &angles,     &ninja,
          &backdrop,   &blend,           &blend_pairs, &blend_file,   &blend_color,  &blend_target, &blend_keys, &model,
          &shape,      &texture_folder,  &texture,     &light_type,   &materials};
}

}  // namespace sconce::lantern::settings
