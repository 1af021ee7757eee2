#pragma once

#include "core/project/project.hpp"
#include "core/project/vocabulary.hpp"

/// Following and making references to assets.
namespace sconce {

/// The asset that a Reference setting names. Null for a built-in choice, and for an asset that is gone.
const Asset* referenced_asset(const Project& project, const Setting& reference, const SettingChain& chain);

/// That asset's settings, or else those of the built-in choice. A reference that leads nowhere gives its default's.
Settings referenced_settings(const Project& project, const AssetKind& kind, const Setting& reference,
                             const SettingChain& chain);

/// Its id differs from every other asset's and from `reserved`, the built-in choices.
Asset& add_asset(Project& project, const AssetKind& kind, std::string name, Settings settings,
                 std::span<const std::string_view> reserved = {});

}  // namespace sconce
