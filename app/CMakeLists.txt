find_package(CLI11 2 REQUIRED)

waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/waza)
add_executable(waza ${sources})
target_link_libraries(waza PRIVATE waza_api waza_balance waza_debug waza_import waza_pack waza_search
                                   pugixml CLI11::CLI11)
target_compile_definitions(waza PRIVATE WAZA_VERSION="${PROJECT_VERSION}")
if(WIN32)
  # It includes windows.h, whose macros must not reach the other files.
  set_source_files_properties(waza/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_options(waza PRIVATE $<$<BOOL:${MINGW}>:-municode>)
endif()

# GCC 12 sees a read of an unset value, which is not there, in CLI11's parser of pairs.
set(cli11_options $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_compile_options(waza PRIVATE ${cli11_options})

if(WAZA_EDITOR)
  add_executable(waza-editor waza-editor/main.cpp)
  target_link_libraries(waza-editor PRIVATE waza_shell CLI11::CLI11)
  target_compile_options(waza-editor PRIVATE ${cli11_options})
  target_compile_definitions(waza-editor PRIVATE WAZA_VERSION="${PROJECT_VERSION}")

  # The editor looks for these in ../share/waza, both where it is built and once installed.
  set(shared_files ${PROJECT_BINARY_DIR}/share/waza)
  file(MAKE_DIRECTORY ${shared_files})
  foreach(part samples docs README.md)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${shared_files}/${part} RESULT linked SYMBOLIC)
    if(NOT linked EQUAL 0)
      file(COPY ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${shared_files})
    endif()
  endforeach()
endif()

if(WAZA_INSTALL)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
  install(TARGETS waza DESTINATION bin)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples DESTINATION share/waza PATTERN art EXCLUDE
          PATTERN art3d EXCLUDE PATTERN node_modules EXCLUDE PATTERN dist EXCLUDE PATTERN public EXCLUDE)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/waza/docs)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/waza)
  # The manual links to these, at the paths that they have in the source.
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include ${PROJECT_SOURCE_DIR}/core/bindings
          DESTINATION share/waza/core PATTERN __pycache__ EXCLUDE PATTERN node_modules EXCLUDE)
  if(WAZA_EDITOR)
    set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
    install(TARGETS waza-editor DESTINATION bin)
    install(FILES ${desktop}/waza-editor.desktop DESTINATION share/applications)
    install(FILES ${desktop}/waza.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES ${desktop}/waza.xml DESTINATION share/mime/packages)
  endif()
endif()
