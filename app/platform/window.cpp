#include "app/platform/window.hpp"

#include <glad/gl.h>
// glad comes first, so that GLFW takes no other OpenGL header.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cmath>
#include <cstdlib>
#include <utility>

#include "app/ui/base/embedded.hpp"
#include "app/ui/base/theme.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/formats/png.hpp"

namespace sconce::platform {
namespace {

[[noreturn]] void fail(const std::string& cause, const std::string& advice) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  const std::string because = detail == nullptr ? "" : std::string(" (").append(detail).append(")");
  glfwTerminate();
  throw Error(cause + because + "; " + advice);
}

float display_scale(float of_monitor) {
  const char* chosen = std::getenv("SCONCE_SCALE");
  const float scale = parse_number<float>(chosen == nullptr ? "" : chosen).value_or(of_monitor);
  return std::isnan(scale) ? 1 : std::clamp(scale, 0.75F, 4.0F);
}

/// Newer renderers bind a smoothing sampler over each texture's own filter, which would blur the art.
void keep_texture_filters(ImDrawData& frame) {
  if (frame.TotalVtxCount == 0) return;
  ImDrawCmd command;
  command.UserCallback = [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); };
  frame.CmdLists[0]->CmdBuffer.push_front(command);
}

}  // namespace

Window::Window(const editor::Preferences& preferences) {
#ifdef GLFW_PLATFORM_X11
  // The interface is laid out in the display's own pixels, which Wayland does not give.
  if (std::getenv("DISPLAY") != nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (glfwInit() == GLFW_FALSE)
    fail("no display could be opened", "start it from a desktop, or use the sconce command, which needs none");
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor != nullptr) glfwGetMonitorContentScale(monitor, &scale_, nullptr);
  const float scale = scale_ = display_scale(scale_);
  const auto scaled = [&](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
  Size area{scaled(1440), scaled(900)};
  if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.width, &area.height);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "sconce");
  glfwWindowHint(GLFW_MAXIMIZED, preferences.maximised ? GLFW_TRUE : GLFW_FALSE);
  // The size is remembered in font heights, so that it suits a display of any scale.
  const auto length = [&](float remembered, int usual, int most) {
    return std::min(
        most, scaled(remembered > 20 && remembered < 1000 ? static_cast<int>(remembered * ui::base_font_size) : usual));
  };
  window_ = glfwCreateWindow(length(preferences.window_width, 1440, area.width),
                             length(preferences.window_height, 900, area.height), "Sconce", nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0)
    fail("OpenGL 3.3 is not available", "install a graphics driver, such as Mesa's");
  glfwSwapInterval(1);
  glfwSetWindowSizeLimits(window_, std::min(scaled(800), area.width), std::min(scaled(520), area.height),
                          GLFW_DONT_CARE, GLFW_DONT_CARE);
  Picture icon = read_png(ui::embedded::app_icon);
  const GLFWimage image{icon.size().width, icon.size().height, &icon.colors.row(0)->r};
  glfwSetWindowIcon(window_, 1, &image);

  ImGui::CreateContext();
  ui::apply_theme(scale);
  ImGui_ImplGlfw_InitForOpenGL(window_, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  connect_events(window_, handlers);
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::wait(std::optional<double> seconds) {
  // Out of sight there is nothing to play, but recovery data must still be written.
  if (seconds && glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE) seconds = 1;
  if (!seconds) {
    glfwWaitEvents();
  } else if (*seconds > 0) {
    glfwWaitEventsTimeout(*seconds);
  } else {
    glfwPollEvents();
  }
}

void Window::present(const std::function<void()>& draw) {
  float of_monitor = 1;
  glfwGetWindowContentScale(window_, &of_monitor, nullptr);
  if (const float scale = display_scale(of_monitor); std::exchange(scale_, scale) != scale) {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ui::apply_theme(scale);
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  draw();
  const ImVec4 background = ImGui::ColorConvertU32ToFloat4(ui::color::bar);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  keep_texture_filters(*ImGui::GetDrawData());
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

void Window::set_title(const std::string& title) {
  if (title != title_) glfwSetWindowTitle(window_, title.c_str());
  title_ = title;
}

void Window::remember_size(editor::Preferences& preferences) const {
  preferences.maximised = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
  if (preferences.maximised) return;
  Size size;
  glfwGetWindowSize(window_, &size.width, &size.height);
  preferences.window_width = static_cast<float>(size.width) / scale_ / ui::base_font_size;
  preferences.window_height = static_cast<float>(size.height) / scale_ / ui::base_font_size;
}

void Window::wake() { glfwPostEmptyEvent(); }

}  // namespace sconce::platform
