# The one library that other programs link: the public interface, and every layer under it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cluec_library STATIC ${sources} $<TARGET_OBJECTS:cluec_grammar> $<TARGET_OBJECTS:cluec_compiler>
            $<TARGET_OBJECTS:cluec_runtime>)
set_target_properties(cluec_library PROPERTIES UNITY_BUILD ${CLUEC_UNITY} UNITY_BUILD_BATCH_SIZE 0)
add_library(cluec::cluec ALIAS cluec_library)
set_target_properties(cluec_library PROPERTIES OUTPUT_NAME cluec)
target_compile_features(cluec_library PUBLIC cxx_std_20)
target_include_directories(cluec_library PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(cluec_library PRIVATE cluec_runtime)
