#include "app/ui/modes/lantern/model_inspector.hpp"

#include <fmt/format.h>

#include "app/ui/modes/lantern/palette_inspector.hpp"

namespace sconce::lantern {
namespace {

std::string material_label(const ModelView& view, int number) {
  const Material& material = view.materials[number];
  if (!material.name.empty()) return fmt::format("{} {}", number, material.name);
  if (!material.texture && view.loaded->textures[number]) return fmt::format("{} Textured", number);
  return material.texture ? fmt::format("{} With texture {}", number, *material.texture)
                          : fmt::format("{} Untextured", number);
}

std::string pairs_label(Selection selection) {
  if (selection == Selection{}) return "unlit";
  return fmt::format("{} {}", selection.diffuse ? fmt::format("D{}", *selection.diffuse) : "white",
                     selection.specular ? fmt::format("S{}", *selection.specular) : "");
}

}  // namespace

void draw_parts(Context& context, Desk& desk) {
  if (!section("Parts and materials")) return;
  const ModelView view(*context.scene);
  const std::vector<Part>& parts = view.loaded->model->parts;
  // A part, and one of its meshes or -1 for its name.
  std::vector<std::pair<int, int>> rows;
  for (int part = 0; part < std::ssize(parts); ++part) {
    for (int mesh = -1; mesh < std::ssize(parts[part].meshes); ++mesh) rows.emplace_back(part, mesh);
  }
  for_visible_rows(rows.size(), [&](int row) {
    const auto [number, mesh] = rows[row];
    const Part& part = parts[number];
    if (mesh < 0) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1.35F)});
      return draw_text(item_box(), part.name.empty() ? fmt::format("Part {}", number) : part.name, color::dim);
    }
    const int material = part.meshes[mesh].material;
    const Selection selection = view.selections(part)[mesh];
    if (list_row("mesh", row, desk.material == material, em(1.35F)))
      desk.material = desk.material == material ? std::nullopt : std::optional(material);
    const ImRect box(item_box().Min + ImVec2(em(0.8F), 0), item_box().Max - ImVec2(em(0.3F), 0));
    draw_text({box.Min, box.Max - ImVec2(em(3.2F), 0)}, material_label(view, material),
              desk.material == material ? color::accent : color::text);
    draw_text(box, pairs_label(selection), to_color(color_code(selection)), 1, small_font());
    tooltip(to_text(selection));
  });
}

void material_section(Context& context, const Desk& desk) {
  const ModelView view(*context.scene);
  if (!desk.material || *desk.material >= std::ssize(view.materials) || !section("Material")) return;
  const int number = *desk.material;
  Material material = view.materials[number];
  material.ignore_specular = lacks_gloss(material, view.lighting.renderer);
  text(material_label(view, number), color::dim);
  for (int i = 0; i < std::ssize(material_flags); ++i) {
    const MaterialFlag& flag = material_flags[i];
    if (i % 2 == 1) ImGui::SameLine(ImGui::GetContentRegionMax().x * 0.45F);
    if (ImGui::Checkbox(std::string(flag.label).c_str(), &(material.*flag.value))) {
      change_model(context.editor, "Change material flag", [&](Settings& own) {
        FlagChanges changes = parse_flags(SettingChain{{&own}}.text(settings::materials)).value_or(FlagChanges{});
        changes.values[{number, i}] = material.*flag.value;
        put_text(own, settings::materials, to_text(changes));
      });
    }
    tooltip(flag.label, {}, flag.help);
  }
  const auto leads = [&](const Part& part) { return part.meshes.front().material == number; };
  if (std::ranges::none_of(view.loaded->model->parts, leads))
    wrapped_text("It is no part's first material, so the game takes no notice of its Ignore specular.");
}

void model_section(Context& context) {
  if (!section("Model")) return;
  const Asset model = model_of(*context.scene->stage);
  if (context.asset()->id == model.id) {
    name_row(context, model);
  } else if (const auto id = asset_picker(context, settings::preview, settings::shape.choices, model)) {
    context.editor.document.edit("Change preview",
                                 [&](Project& project) { put_text(project.settings, settings::preview, *id); });
  }
  if (model.id.empty()) return;
  if (model.settings.contains(settings::model.key) && context.asset()->id == model.id)
    usual_rows(context, &model, {&settings::model, &settings::texture_folder, &settings::texture});
  usual_rows(context, &model, {&settings::light_type});
}

void preview_section(Context& context, Desk& desk) {
  if (!section("Preview")) return;
  usual_rows(context, nullptr,
             {&settings::renderer, &settings::size, &settings::untextured, &settings::smooth_textures});
  field_label("Camera", "Renders and exports use the view that is kept in the project.", ImGui::GetFrameHeight());
  ImGui::BeginDisabled(!desk.camera);
  if (ImGui::Button("Keep this view", {ImGui::CalcItemWidth(), 0})) {
    context.editor.document.edit(
        "Keep view", [&](Project& project) { put_text(project.settings, settings::camera, to_text(*desk.camera)); });
    desk.camera.reset();
  }
  ImGui::EndDisabled();
}

}  // namespace sconce::lantern
