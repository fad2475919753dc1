find_package(nlohmann_json 3.11 REQUIRED)

waza_module(base)

waza_module(model USES base)

waza_module(edit USES model)
