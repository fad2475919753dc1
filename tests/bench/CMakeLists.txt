find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(waza-bench ${sources})
target_include_directories(waza-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(waza-bench PRIVATE waza::runtime benchmark::benchmark)

if(WAZA_EDITOR)
  add_subdirectory(editor)
  target_link_libraries(waza-bench PRIVATE waza_editor_bench)
endif()
