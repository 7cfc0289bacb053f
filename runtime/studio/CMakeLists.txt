# The engine: the application layer as WebAssembly. build.sh configures this, and then makes the page round it.
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(engine EXCLUDE_FROM_ALL ${sources})
cluec_compile_by_folder(engine)
target_link_libraries(engine PRIVATE cluec_runtime)
if(NOT EMSCRIPTEN)
  return()  # A native build has the target only so that linters can read its sources.
endif()

set_target_properties(engine PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Above -O1 the link needs wasm-opt, and the one that comes with conda-forge's Emscripten is too old for it.
target_link_options(engine PRIVATE -O1 --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sSTACK_SIZE=8MB
                    -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_cluec_answer,_free
                    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8)

# Each unit would otherwise spend seconds on the same standard headers.
target_precompile_headers(cluec_grammar PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional>
                          <ranges> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>)
foreach(target cluec_compiler cluec_runtime engine)
  target_precompile_headers(${target} REUSE_FROM cluec_grammar)
endforeach()
