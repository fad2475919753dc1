find_package(Qt6 REQUIRED COMPONENTS Test)

# Brings its own main(), which starts Qt with no display.
waza_module(harness USES support common PUBLIC Qt6::Test)

waza_tests(inspector LABEL authoring USES waza_harness waza_inspector)
waza_tests(document USES waza_harness)
waza_tests(timeline LABEL authoring USES waza_harness waza_timeline)
find_package(SDL2 REQUIRED)
waza_tests(preview LABEL authoring USES waza_harness waza_preview SDL2::SDL2)

waza_module(window_bench USES harness shell)
target_compile_definitions(waza_window_bench PRIVATE WAZA_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(waza_window_bench waza)
waza_tests(browser LABEL authoring USES waza_window_bench)
waza_tests(debugger LABEL debugger USES waza_window_bench)
waza_tests(shell LABEL authoring USES waza_window_bench)
add_dependencies(shell_tests waza-editor)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME Translations.AreComplete
         COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/resources/translations/refresh.py
                 --check --lupdate $<TARGET_FILE:Qt6::lupdate>)
waza_tests(import NAME import_ui LABEL import USES waza_window_bench)
waza_tests(graph USES waza_window_bench)
waza_tests(charts LABEL debugger USES waza_window_bench Qt6::Charts)
waza_tests(authoring USES waza_window_bench)
waza_tests(lab LABEL debugger USES waza_window_bench)
waza_tests(workflow USES waza_window_bench)

# Qt's offscreen platform has no OpenGL, so these get an X server of their own.
waza_tests(display BY_HAND USES waza_window_bench)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME Display.WithOpenGl
           COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24"
                   $<TARGET_FILE:display_tests>)
  set_tests_properties(Display.WithOpenGl PROPERTIES LABELS authoring TIMEOUT 600
                       ENVIRONMENT "WAZA_USE_DISPLAY=1;QT_QPA_PLATFORM=xcb")
endif()

if(WAZA_SAMPLES)
  waza_tests(game LABEL link USES waza_window_bench)
  add_dependencies(game_tests katana-game waza-editor)
endif()
