#include "app/ui/panels/setting_rows.hpp"

#include <fmt/format.h>

#include "app/editor/together.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/panels/value_field.hpp"
#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/project/assets.hpp"
#include "core/project/project_json.hpp"

namespace sconce::ui {
namespace {

/// Under a reference: the asset's own rows, or a button that makes an editable copy of a built-in choice.
void referenced_rows(Context& context, ModeExtras& extras, const Holder& holder, const Setting& reference,
                     const SettingChain& chain) {
  const AssetKind* kind = vocabulary().find_asset_kind(reference.refers_to);
  if (kind == nullptr || kind->built_in == nullptr) return;
  ImGui::PushID(reference.key.data(), reference.key.data() + reference.key.size());
  if (const Asset* asset = referenced_asset(context.project, reference, chain)) {
    asset_rows(context, extras, *asset);
  } else {
    field_label("");
    if (ImGui::Button("Edit a copy", {ImGui::CalcItemWidth() - ImGui::GetFrameHeight(), 0})) {
      context.editor.document.edit("Add " + lowercase(kind->label), [&](Project& project) {
        const Id id = add_asset(project, *kind, "My " + chain.text(reference),
                                referenced_settings(project, *kind, reference, chain), reference.choices)
                          .id;
        set_setting(project, holder, reference, id);
      });
    }
  }
  ImGui::PopID();
}

void setting_row(Context& context, ModeExtras& extras, const Holder& holder, const SettingChain& chain,
                 const Setting& setting) {
  const auto store = [&editor = context.editor, holder, &setting](const std::optional<SettingValue>& value) {
    editor.document.edit("Change " + lowercase(setting.label), [&](Project& project) {
      for (const Holder& each : editor::holders_with(editor, holder)) set_setting(project, each, setting, value);
    });
  };
  const bool is_set = chain.levels[0] != nullptr && chain.levels[0]->contains(setting.key);
  const float side = ImGui::GetFrameHeight();
  const bool slides = setting.type == Setting::Type::Integer || setting.type == Setting::Type::Decimal;
  field_label(setting.label,
              fmt::format("{}\n{}{}", setting.help, setting.key, slides ? "; Ctrl+click to type a value" : ""), side,
              is_set ? color::text : color::dim);
  SettingValue value = chain.value(setting);
  if (!extras.draw_field(context, setting, value)) value_field(context, setting, value, store);
  if (value != chain.value(setting)) store(value);
  if (is_set) {
    ImGui::SameLine(ImGui::GetContentRegionMax().x - side + em(0.15F));
    if (icon_button(fmt::format("reset {}", setting.key).c_str(), icon::reset)) store(std::nullopt);
    const std::string inherited = to_text(SettingChain{{chain.levels[1], chain.levels[2]}}.value(setting));
    tooltip(inherited.empty() || inherited.size() > 40 ? "Go back to the default" : "Go back to " + inherited);
  }
  if (setting.type == Setting::Type::Reference) referenced_rows(context, extras, holder, setting, chain);
}

}  // namespace

void setting_rows(Context& context, ModeExtras& extras, const Holder& holder, const SettingChain& chain,
                  std::initializer_list<Owner> owners) {
  for (const Setting* setting : context.editor.mode().info.settings) {
    if (std::ranges::count(owners, setting->owner) > 0 && extras.offers(context, *setting))
      setting_row(context, extras, holder, chain, *setting);
  }
}

void asset_rows(Context& context, ModeExtras& extras, const Asset& asset) {
  editor::Document& document = context.editor.document;
  std::string name = asset.name;
  field_label("Name", "It is shared by everything that uses it.", ImGui::GetFrameHeight());
  if (text_field("##asset name", name))
    document.edit("Rename " + asset.kind, [&](Project& project) { edit_id(project.assets, asset.id)->name = name; });
  ImGui::SameLine(0, em(0.15F));
  if (icon_button("delete asset", icon::remove))
    context.later([&document, asset] {
      document.edit("Delete " + asset.kind, [&](Project& project) { erase_id(project.assets, asset.id); });
    });
  tooltip("Delete this " + asset.kind);
  for (const Setting* setting : context.editor.mode().info.settings) {
    if (setting->asset_kind == asset.kind && extras.offers(context, *setting))
      setting_row(context, extras, {Owner::Asset, asset.id}, {{&asset.settings}}, *setting);
  }
}

bool property_rows(Properties& properties, std::string& new_name) {
  const Properties before = properties;
  const float side = ImGui::GetFrameHeight();
  int row = 0;
  for (const auto& [name, json] : before) {
    ImGui::PushID(row++);
    field_label(name, {}, side);
    std::string typed = json;
    if (text_field("##property", typed)) properties[name] = property_from_text(typed);
    ImGui::SameLine(0, em(0.15F));
    if (icon_button("remove property", icon::remove)) properties.erase(name);
    ImGui::PopID();
  }
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - side);
  const bool entered =
      text_field("##new property", new_name, "Name of a new property", ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine(0, em(0.15F));
  if ((icon_button("add property", icon::add) || entered) && !trimmed(new_name).empty()) {
    properties.try_emplace(std::string(trimmed(new_name)), "\"\"");
    new_name.clear();
  }
  return properties != before;
}

}  // namespace sconce::ui
