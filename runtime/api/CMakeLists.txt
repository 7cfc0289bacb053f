# The one library that other programs link: the public interface, and every layer under it.
add_library(cluec_library STATIC api.cpp $<TARGET_OBJECTS:cluec_grammar> $<TARGET_OBJECTS:cluec_compiler>
            $<TARGET_OBJECTS:cluec_runtime>)
add_library(cluec::cluec ALIAS cluec_library)
set_target_properties(cluec_library PROPERTIES OUTPUT_NAME cluec)
target_compile_features(cluec_library PUBLIC cxx_std_20)
target_include_directories(cluec_library PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cluec_library PRIVATE cluec_runtime)
