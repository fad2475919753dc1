cmake_minimum_required(VERSION 3.25)
project(waza VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A skill editor for action games, and its state-machine runtime")

option(WAZA_EDITOR "Build waza-editor, which needs Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(WAZA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WAZA_BENCH "Build waza-bench, which needs Google Benchmark" OFF)
option(WAZA_FUZZ "Build waza-fuzz, which needs Clang and libFuzzer" OFF)
option(WAZA_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
  endif()
  find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold WAZA_HAS_MOLD)
  if(WAZA_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Designated initializers are meant to leave members at their defaults.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${WAZA_STRICT})

# The sources in FOLDER and below it.
function(waza_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# waza_module(NAME [FOLDER folder] [USES modules...] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the library waza_NAME of FOLDER, by default NAME. USES are the arrows of
# docs/architecture.md: a module may include only those and what they use, which the test
# Architecture.Arrows checks.
function(waza_module name)
  cmake_parse_arguments(arg "" "FOLDER" "USES;PUBLIC;PRIVATE" ${ARGN})
  if(NOT arg_FOLDER)
    set(arg_FOLDER ${name})
  endif()
  waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  add_library(waza_${name} STATIC ${sources})
  target_include_directories(waza_${name} PUBLIC ${PROJECT_SOURCE_DIR}
                                                 ${PROJECT_SOURCE_DIR}/core/include)
  target_compile_features(waza_${name} PUBLIC cxx_std_20)
  target_link_libraries(waza_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER})
  set(reach ${folder})
  foreach(used IN LISTS arg_USES)
    target_link_libraries(waza_${name} PUBLIC waza_${used})
    get_target_property(further waza_${used} WAZA_REACH)
    list(APPEND reach ${further})
  endforeach()
  list(REMOVE_DUPLICATES reach)
  set_target_properties(waza_${name} PROPERTIES WAZA_REACH "${reach}")
  list(JOIN reach "," arrows)
  set_property(GLOBAL APPEND PROPERTY WAZA_ARROWS ${arrows})
endfunction()

add_subdirectory(core)
if(WAZA_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Multimedia)
  add_subdirectory(editor)
endif()
# A game that adds Waza to its own build needs only the library.
if(PROJECT_IS_TOP_LEVEL OR WAZA_EDITOR OR WAZA_TESTS)
  add_subdirectory(app)
endif()
if(WAZA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
