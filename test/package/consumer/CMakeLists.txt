cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(CLUEC_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(cluec GIT_REPOSITORY ${CLUEC_REPOSITORY} GIT_TAG ${CLUEC_COMMIT})
  FetchContent_MakeAvailable(cluec)
else()
  find_package(cluec 1.0 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE cluec::cluec)
