#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "core/formats/png.hpp"
#include "core/modes/lantern/model_view.hpp"
#include "core/pipeline/assign.hpp"
#include "tests/bench/scenes.hpp"

namespace sconce::test {
namespace {

constexpr Size model_screen{1280, 720};

/// A rippled sheet of 50,000 textured triangles that fills the screen. All face the camera, so none is culled.
void load_ripples(Workshop& shop, bool filtered) {
  constexpr Size quads{200, 125};
  std::mt19937 random(1);
  shop.write("skin.png", drawn<Rgba>({256, 256}, [&](Point p) {
               const auto level = [&](int place) {
                 return static_cast<std::uint8_t>(std::abs(place - 128) + random() % 32);
               };
               return Rgba{level(p.x), level(p.y), 160, 255};
             }));
  shop.write("ripples.mtl", "newmtl skin\nmap_Kd skin.png\n");
  std::string text = "mtllib ripples.mtl\nusemtl skin\n";
  for (const Point p : Points(Size{quads.width + 1, quads.height + 1})) {
    text += fmt::format("v {} {} {}\nvt {} {}\n", p.x * 16.0 / quads.width, p.y * 9.0 / quads.height,
                        0.3 * std::sin(p.x / 6.0) * std::sin(p.y / 5.0), p.x / 60.0, p.y / 60.0);
  }
  for (const Point p : Points(quads)) {
    const int low = p.y * (quads.width + 1) + p.x + 1;
    text +=
        fmt::format("f {0}/{0} {1}/{1} {2}/{2} {3}/{3}\n", low, low + 1, low + quads.width + 2, low + quads.width + 1);
  }
  import_file(shop.project, shop.write("ripples.obj", text), {}, shop.cache);
  assign_everywhere(shop.project, fmt::format("lantern.size={},{}", model_screen.width, model_screen.height));
  assign_everywhere(shop.project, "lantern.camera=0,0,1.7");
  assign_everywhere(shop.project, filtered ? "lantern.smooth_textures=true" : "lantern.smooth_textures=false");
}

/// Mesa's software renderer, drawing a model of one mesh with the shader that Sconce exports.
class MesaPeer {
 public:
  MesaPeer(Workshop& shop, const lantern::ModelView& view, bool filtered) : image(model_screen) {
    constexpr std::array attributes{OSMESA_FORMAT,
                                    OSMESA_RGBA,
                                    OSMESA_DEPTH_BITS,
                                    24,
                                    OSMESA_PROFILE,
                                    OSMESA_CORE_PROFILE,
                                    OSMESA_CONTEXT_MAJOR_VERSION,
                                    3,
                                    OSMESA_CONTEXT_MINOR_VERSION,
                                    3,
                                    0};
    context_.reset(OSMesaCreateContextAttribs(attributes.data(), nullptr));
    if (!context_ ||
        OSMesaMakeCurrent(context_.get(), image.row(0), GL_UNSIGNED_BYTE, model_screen.width, model_screen.height) == 0)
      throw Error("OSMesa has no OpenGL 3.3");
    const auto files = shop.exported("lantern-shader");
    const GLuint program = glCreateProgram();
    for (const auto& [kind, name] :
         {std::pair{GL_VERTEX_SHADER, "lantern.vert"}, {GL_FRAGMENT_SHADER, "lantern.frag"}}) {
      const GLuint shader = glCreateShader(kind);
      const char* source = files.at(name).c_str();
      glShaderSource(shader, 1, &source, nullptr);
      glCompileShader(shader);
      glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    bind_texture(program, 0, "palettes", read_png(files.at("palettes.png")).colors, GL_NEAREST);
    bind_texture(program, 1, "base_texture", view.loaded->textures.front()->colors, filtered ? GL_LINEAR : GL_NEAREST);
    glUniformMatrix4fv(glGetUniformLocation(program, "model_view_projection"), 1, GL_FALSE,
                       glm::value_ptr(clip_matrix(view)));
    bind_mesh(view.loaded->model->parts.front().meshes.front());
    const glm::vec3 backdrop =
        glm::vec3(view.lighting.backdrop.r, view.lighting.backdrop.g, view.lighting.backdrop.b) / 255.0F;
    glClearColor(backdrop.r, backdrop.g, backdrop.b, 1);
    glEnable(GL_DEPTH_TEST);
  }

  void draw() const {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
    glFinish();
  }

  Image image;

 private:
  /// Upside down, since OpenGL's first row is its lowest.
  static glm::mat4 clip_matrix(const lantern::ModelView& view) {
    const lantern::Projection projection(view.camera, view.loaded->extent, view.size);
    const auto clip = [&](glm::vec3 position) {
      const lantern::ClipVertex v = projection.project(position);
      return glm::vec4(2 * v.x / model_screen.width - v.w, 2 * v.y / model_screen.height - v.w,
                       v.w - 2 * projection.near_distance(), v.w);
    };
    const glm::vec4 origin = clip({0, 0, 0});
    return {clip({1, 0, 0}) - origin, clip({0, 1, 0}) - origin, clip({0, 0, 1}) - origin, origin};
  }

  static void bind_texture(GLuint program, int unit, const char* name, const Image& picture, GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.size().width, picture.size().height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.row(0));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glUniform1i(glGetUniformLocation(program, name), unit);
  }

  void bind_mesh(const Mesh& mesh) {
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    std::array<GLuint, 2> buffers{};
    glGenBuffers(2, buffers.data());
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, std::span(mesh.vertices).size_bytes(), mesh.vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(mesh.indices).size_bytes(), mesh.indices.data(), GL_STATIC_DRAW);
    for (GLuint i = 0; i < 3; ++i) {
      glEnableVertexAttribArray(i);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
      const auto* offset = reinterpret_cast<const void*>(i * sizeof(glm::vec3));
      glVertexAttribPointer(i, i < 2 ? 3 : 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
    }
    index_count_ = static_cast<GLsizei>(mesh.indices.size());
  }

  std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_{nullptr, OSMesaDestroyContext};
  GLsizei index_count_ = 0;
};

/// From the scene to its pixels: palettes, every vertex's light, and the triangles.
void lantern_model(benchmark::State& state, bool filtered) {
  Workshop shop;
  load_ripples(shop, filtered);
  const Shot shot(shop.project, {}, shop.cache);
  Image image;
  while (state.KeepRunning()) shot.mode().render(shot.scene(0), Rect::of(model_screen), image);
  const Rgba backdrop = lantern::Lighting(shot.scene(0)).backdrop;
  state.counters["covered_percent"] = 100 - 100.0 * std::ranges::count(image.values(), backdrop) / model_screen.area();
}

/// It fails unless the two pictures agree, which also tests the exported shader.
void lantern_model_mesa(benchmark::State& state, bool filtered) {
  Workshop shop;
  load_ripples(shop, filtered);
  MesaPeer mesa(shop, lantern::ModelView(shop.scene()), filtered);
  mesa.draw();
  while (state.KeepRunning()) mesa.draw();
  const Image ours = shop.render();
  std::int64_t agreeing = 0;
  for (const Point p : Points(model_screen)) {
    const Rgba a = ours[p];
    const Rgba b = mesa.image[p];
    agreeing += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= 2 ? 1 : 0;
  }
  state.counters["within_2_levels_percent"] = 100.0 * agreeing / model_screen.area();
  if (agreeing < model_screen.area() * 99 / 100) state.SkipWithError("Mesa drew a different picture");
}

void on_all_cores(benchmark::internal::Benchmark* run) {
  run->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

BENCHMARK_CAPTURE(lantern_model, bilinear, true)->Apply(on_all_cores);
BENCHMARK_CAPTURE(lantern_model_mesa, bilinear, true)->Apply(on_all_cores);
BENCHMARK_CAPTURE(lantern_model, nearest, false)->Apply(on_all_cores);
BENCHMARK_CAPTURE(lantern_model_mesa, nearest, false)->Apply(on_all_cores);

}  // namespace
}  // namespace sconce::test
