#include "core/project/assets.hpp"

namespace sconce {

const Asset* referenced_asset(const Project& project, const Setting& reference, const SettingChain& chain) {
  const Asset* asset = find_id(project.assets, chain.text(reference));
  return asset != nullptr && asset->kind == reference.refers_to ? asset : nullptr;
}

Settings referenced_settings(const Project& project, const AssetKind& kind, const Setting& reference,
                             const SettingChain& chain) {
  if (const Asset* asset = referenced_asset(project, reference, chain)) return asset->settings;
  if (kind.built_in == nullptr) return {};
  const bool is_built_in = std::ranges::count(reference.choices, chain.text(reference)) > 0;
  return kind.built_in((is_built_in ? chain : SettingChain{}).text(reference));
}

Asset& add_asset(Project& project, const AssetKind& kind, std::string name, Settings settings,
                 std::span<const std::string_view> reserved) {
  IdMaker ids(project.assets);
  Id id = ids.make(name);
  while (std::ranges::count(reserved, id) > 0) id = ids.make(name);
  return project.assets.emplace_back(Asset{std::move(id), std::move(name), std::string(kind.id), std::move(settings)})
      .edit();
}

}  // namespace sconce
