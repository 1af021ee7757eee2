#pragma once

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/pipeline/usage_error.hpp"
#include "core/project/project.hpp"

namespace sconce {

/// The item that a user named: by its id, or else by a name that only it has. A UsageError lists the ids.
template <class Items>
auto& named(Items& items, std::string_view kind, std::string_view id) {
  const auto by_id = std::ranges::find_if(items, [&](const auto& item) { return plain(item).id == id; });
  if (by_id != items.end()) return *by_id;
  const auto has_name = [&](const auto& item) { return lowercase(plain(item).name) == lowercase(id); };
  if (std::ranges::count_if(items, has_name) == 1) return *std::ranges::find_if(items, has_name);
  std::string ids;
  for (const auto& item : items) {
    if (ids.size() < 400) ids += (ids.empty() ? "" : ", ") + plain(item).id;
  }
  throw UsageError(
      fmt::format("there is no {} {}; {}", kind, quote(id), ids.empty() ? "there are none" : "the ids are " + ids));
}

}  // namespace sconce
