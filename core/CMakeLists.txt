find_package(nlohmann_json 3.11 REQUIRED)

waza_module(base)

waza_module(expr USES base)

waza_module(model USES base)

waza_module(io USES model PRIVATE nlohmann_json::nlohmann_json)

waza_module(edit USES model expr io)
