# The modules also go into shared libraries: ours, and a game's plug-ins.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

waza_module(base)

waza_module(expr USES base)

waza_module(model USES base expr)

waza_module(io USES model)
if(WIN32)
  # They include windows.h, whose macros must not reach the other files.
  set_source_files_properties(io/save/disk.cpp balance/code_pages.cpp
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

waza_module(compile USES model expr)

waza_module(edit USES compile io)

waza_module(media USES io PRIVATE spng sndfile)

waza_module(gltf USES media PRIVATE tinygltf stb)

waza_module(pack USES gltf)

waza_module(import USES gltf edit)
if(WAZA_TOOLS)
  target_include_directories(waza_gltf SYSTEM PUBLIC ${WAZA_glm_HEADERS})
else()
  set_target_properties(waza_media waza_gltf waza_pack waza_import PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

waza_module(runtime USES compile)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # As one translation unit, it uses up GCC's budget for inlining before the smallest functions.
  target_compile_options(waza_runtime PRIVATE --param=inline-unit-growth=150)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    # GCC would clear and copy a struct of a few hundred bytes with `rep`, which is slow to start.
    target_compile_options(waza_runtime PRIVATE -mstringop-strategy=libcall)
  endif()
endif()

waza_module(recording USES runtime io)

waza_module(api USES io runtime recording)

waza_module(debug USES recording edit)

set(link_needs $<IF:$<PLATFORM_ID:Windows>,ws2_32,-pthread>)
waza_module(link USES debug api PUBLIC ${link_needs})

find_package(Iconv)
waza_module(balance USES debug PRIVATE $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)

waza_module(search USES debug PUBLIC $<$<NOT:$<PLATFORM_ID:Windows>>:-pthread>)

waza_module(c_api USES api)

if(WAZA_LINK)
  waza_module(c_link USES c_api link)
else()
  waza_module(c_link USES c_api)
endif()
target_compile_definitions(waza_c_link PRIVATE WAZA_LINK=$<BOOL:${WAZA_LINK}>)

include(packaging/libraries.cmake)
