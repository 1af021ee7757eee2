#pragma once

#include <imgui_internal.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace sconce::test {

#if IMGUI_VERSION_NUM < 19140

/// ImGui reports the place of whichever widget has the navigation focus.
inline std::optional<ImRect> place_of_focus(ImGuiWindow& window, const std::function<void()>& frame) {
  GImGui->NavIdIsAlive = false;
  frame();
  if (!GImGui->NavIdIsAlive || GImGui->NavWindow != &window) return std::nullopt;
  return ImGui::WindowRectRelToAbs(&window, window.NavRectRel[(window.Flags & ImGuiWindowFlags_MenuBar) != 0 ? 1 : 0]);
}

#else

/// Invisible buttons take no part in navigation, but ImGui's debugger will outline any widget, 3 pixels out.
inline std::optional<ImRect> place_of_focus(ImGuiWindow& /*window*/, const std::function<void()>& frame) {
  GImGui->DebugLocateId = GImGui->NavId;
  const bool smooth = std::exchange(GImGui->Style.AntiAliasedLines, false);
  frame();
  GImGui->Style.AntiAliasedLines = smooth;
  if (std::exchange(GImGui->DebugLocateId, 0) != 0) return std::nullopt;
  ImRect outline(FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX);
  int corners_left = 4 * 4;  // A quad for each side. A line to the mouse follows.
  for (const ImDrawVert& vertex : ImGui::GetForegroundDrawList()->VtxBuffer) {
    if (vertex.col == IM_COL32(0, 255, 0, 255) && corners_left-- > 0) outline.Add(vertex.pos);
  }
  return ImRect(ImFloor(outline.Min + ImVec2(3.25F, 3.25F)), ImFloor(outline.Max - ImVec2(2.75F, 2.75F)));
}

#endif

/// Where the widget with this id is in `window`, or in its menu bar if it has one. It calls `frame` to draw once.
inline std::optional<ImRect> find_widget(ImGuiWindow& window, const std::string& label,
                                         const std::function<void()>& frame) {
  const char* menu_bar = IMGUI_VERSION_NUM < 19180 ? "##menubar" : "##MenuBar";
  const ImGuiID parent = (window.Flags & ImGuiWindowFlags_MenuBar) != 0 ? ImHashStr(menu_bar, 0, window.ID) : window.ID;
  ImGuiWindow* focused = std::exchange(GImGui->NavWindow, &window);
  GImGui->NavId = ImHashStr(label.c_str(), 0, parent);
  const std::optional<ImRect> place = place_of_focus(window, frame);
  GImGui->NavWindow = focused;
  GImGui->NavId = 0;
  return place;
}

}  // namespace sconce::test
