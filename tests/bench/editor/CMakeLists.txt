find_package(nlohmann_json 3.11 REQUIRED)

# Objects, since nothing refers to a benchmark: each registers itself.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(waza_editor_bench OBJECT ${sources})
target_compile_definitions(waza_editor_bench PRIVATE WAZA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(waza_editor_bench PRIVATE waza_shell nlohmann_json::nlohmann_json
                                                benchmark::benchmark)
