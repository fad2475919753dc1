find_package(Qt6 REQUIRED COMPONENTS Test)

# Brings its own main(), which starts Qt with no display.
waza_module(harness USES support common PUBLIC Qt6::Test)

waza_tests(document USES waza_harness)
waza_tests(timeline LABEL authoring USES waza_harness waza_timeline)
