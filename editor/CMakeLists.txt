set(CMAKE_AUTOMOC ON)
# moc 6.4 cannot parse <concepts> of libstdc++; with its include guard defined, it need not.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

waza_module(document USES edit debug import PUBLIC Qt6::Widgets)
target_compile_definitions(waza_document PUBLIC QT_NO_KEYWORDS
                                                QT_DISABLE_DEPRECATED_BEFORE=0x060400)

waza_module(common USES document media PUBLIC Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(waza_common icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

waza_module(timeline USES common)
waza_module(inspector USES common)
waza_module(debugger USES common)
waza_module(browser USES common)

waza_module(graph USES common)
waza_module(charts USES common PRIVATE Qt6::Charts)
waza_module(lab USES common search)
waza_module(import_ui FOLDER import USES common import)
find_package(SDL2 REQUIRED)
waza_module(preview USES common PRIVATE SDL2::SDL2 Qt6::OpenGL)

waza_module(spreadsheet USES common balance)
waza_module(game USES common link)

waza_module(
  shell
  USES browser
       game
       pack
       spreadsheet
       # The panels, one to a line.
       preview
       timeline
       import_ui
       debugger
       charts
       inspector
       graph
       lab
)
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/waza_zh_CN.ts)
set(compiled_chinese ${CMAKE_CURRENT_BINARY_DIR}/waza_zh_CN.qm)
add_custom_command(OUTPUT ${compiled_chinese} DEPENDS ${chinese}
                   COMMAND Qt6::lrelease -silent ${chinese} -qm ${compiled_chinese} VERBATIM)
qt_add_resources(waza_shell translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_chinese})
