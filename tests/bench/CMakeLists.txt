find_package(benchmark REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Qt6 6.4 REQUIRED COMPONENTS StateMachine)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LuaJit REQUIRED IMPORTED_TARGET luajit)

waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/peers)
add_library(bench_peers STATIC ${sources})
# Boost.MSM 1.74 does not compile as C++20.
set_target_properties(bench_peers PROPERTIES CXX_STANDARD 17)
target_include_directories(bench_peers PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_peers PRIVATE Boost::headers PkgConfig::LuaJit)
# The peers, and the host's side of Waza, are built as a game's hot code would be.
target_compile_options(bench_peers PUBLIC $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)

waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/fights)
add_library(bench_fights STATIC ${sources})
target_compile_definitions(bench_fights PRIVATE WAZA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_fights PUBLIC bench_peers waza_api PRIVATE PkgConfig::LuaJit)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(waza-bench ${sources} ../support/files.cpp ../support/gltf_files.cpp
                          ../support/large_projects.cpp)
target_compile_definitions(waza-bench PRIVATE WAZA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(waza-bench PRIVATE bench_fights waza_import waza_search benchmark::benchmark
                                         Qt6::StateMachine)
target_compile_definitions(waza-bench PRIVATE QT_NO_KEYWORDS WAZA_PROGRAM="$<TARGET_FILE:waza>")
add_dependencies(waza-bench waza)

if(WAZA_EDITOR)
  add_subdirectory(editor)
  target_link_libraries(waza-bench PRIVATE waza_editor_bench)
endif()
