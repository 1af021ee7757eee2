#include "app/platform/window.hpp"

#include <glad/gl.h>
// glad comes first, so that GLFW takes no other OpenGL header.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cmath>
#include <cstdlib>
#include <utility>

#include "app/platform/key_names.hpp"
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

/// The size of the usual text at scale 1, in which the window's size is remembered.
constexpr float font_height = 16;

float display_scale(float of_monitor) {
  const char* chosen = std::getenv("SCONCE_SCALE");
  const float scale = parse_number<float>(chosen == nullptr ? "" : chosen).value_or(of_monitor);
  return std::isnan(scale) ? 1 : std::clamp(scale, 0.75F, 4.0F);
}

Window::Handlers& handlers_of(GLFWwindow* window) {
  return static_cast<Window*>(glfwGetWindowUserPointer(window))->handlers;
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int /*modifiers*/) {
  // The modifiers passed in are those from before the event, which is wrong for a modifier's own key.
  const auto held = [&](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  handlers_of(window).input(ui::Key{.name = key_name(key, scancode),
                                    .down = action != GLFW_RELEASE,
                                    .repeat = action == GLFW_REPEAT,
                                    .ctrl = held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL),
                                    .alt = held(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT),
                                    .shift = held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)});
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
  const auto length = [&](float remembered, int usual, int most) {
    return std::min(most,
                    scaled(remembered > 20 && remembered < 1000 ? static_cast<int>(remembered * font_height) : usual));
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
  connect_events();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::connect_events() {
  glfwSetWindowUserPointer(window_, this);
  glfwSetKeyCallback(window_, on_key);
  glfwSetCharCallback(window_,
                      [](GLFWwindow* w, unsigned code_point) { handlers_of(w).input(ui::Character{code_point}); });
  glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
    handlers_of(w).input(ui::MouseMove{{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}});
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* w, int entered) {
    const bool dragging = std::ranges::any_of(std::array{0, 1, 2},
                                              [&](int button) { return glfwGetMouseButton(w, button) == GLFW_PRESS; });
    if (entered == GLFW_FALSE && !dragging) handlers_of(w).input(ui::MouseMove{ui::Input::nowhere});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int) {
    handlers_of(w).input(ui::MouseButton{button, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* w, double across, double along) {
    handlers_of(w).input(ui::Wheel{static_cast<float>(across), static_cast<float>(along)});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
    for (int i = 0; i < count; ++i) handlers_of(w).drop(to_path(paths[i]));
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* w, int focused) {
    if (focused == GLFW_TRUE) handlers_of(w).focus();
  });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) {
    glfwSetWindowShouldClose(w, GLFW_FALSE);
    handlers_of(w).close();
  });
}

void Window::wait(std::optional<double> seconds) {
  // Out of sight there is nothing to play, but recovery data must still be written.
  if (seconds && minimised()) seconds = 1;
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
  preferences.window_width = static_cast<float>(size.width) / scale_ / font_height;
  preferences.window_height = static_cast<float>(size.height) / scale_ / font_height;
}

void Window::wake() { glfwPostEmptyEvent(); }

bool Window::minimised() const { return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE; }

}  // namespace sconce::platform
