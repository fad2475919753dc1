# Makes the npm package, as waza.tgz in the build folder. Configure it with `emcmake cmake`.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build")
project(waza_web LANGUAGES CXX)
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This needs Emscripten 4: configure it with `emcmake cmake`.")
endif()

set(WAZA_LINK OFF CACHE BOOL "WebAssembly has no local sockets")
# Nothing is linked at run time, so position-independent code would only be slower.
set(CMAKE_CXX_COMPILE_OPTIONS_PIC "")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-flto -msimd128)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
add_subdirectory(${root} waza EXCLUDE_FROM_ALL)
# A call costs more in WebAssembly than in native code.
target_compile_options(waza_runtime PRIVATE "SHELL:-mllvm -inline-threshold=1000")
# These run only while a bundle loads, and are most of the download.
foreach(module IN ITEMS model io compile)
  target_compile_options(waza_${module} PRIVATE -Oz)
endforeach()

set(header ${root}/core/include/waza/waza.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} functions REGEX "^WAZA_API ")
list(JOIN functions " " functions)
string(REGEX MATCHALL "waza_[a-z0-9_]+\\(" functions "${functions}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")

set(package ${PROJECT_BINARY_DIR}/package)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")

# waza_wasm(NAME FUNCTIONS OPTIONS...) makes wasm/NAME.mjs and wasm/NAME.wasm.
function(waza_wasm name functions)
  list(JOIN functions "," exports)
  add_executable(${name} ${PROJECT_BINARY_DIR}/empty.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${package}/wasm)
  target_link_libraries(${name} PRIVATE waza::runtime)
  # Linking above -O1 runs Binaryen's optimizer, which in conda-forge is older than Emscripten needs.
  target_link_options(
    ${name} PRIVATE -O1 LINKER:--lto-O3 --no-entry -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAP32,HEAPU8 ${ARGN})
endfunction()

waza_wasm(node "${functions}" -sENVIRONMENT=node -sNODERAWFS)
list(FILTER functions EXCLUDE REGEX "^_waza_(bundle_load_with|bundle_load|recorder_save)$")
waza_wasm(browser "${functions}" -sENVIRONMENT=web,worker)

find_program(NPM NAMES npm.cmd npm REQUIRED)
get_directory_property(version DIRECTORY ${root} DEFINITION PROJECT_VERSION)
file(GLOB sources CONFIGURE_DEPENDS src/*)
set(settings ${PROJECT_SOURCE_DIR}/package.json ${PROJECT_SOURCE_DIR}/tsconfig.json
             ${PROJECT_SOURCE_DIR}/README.md)
add_custom_command(
  OUTPUT waza.tgz
  DEPENDS node browser ${sources} ${settings}
  WORKING_DIRECTORY ${package}
  COMMAND ${CMAKE_COMMAND} -E rm -rf src dist
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/src src
  COMMAND ${CMAKE_COMMAND} -E copy ${settings} .
  COMMAND ${NPM} pkg set version=${version}
  COMMAND ${NPM} install --no-audit --no-fund --loglevel=error
  COMMAND ${NPM} pack --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E rename waza-${version}.tgz ../waza.tgz
  VERBATIM)
add_custom_target(npm_package ALL DEPENDS waza.tgz)
