# A program outside Huisu, which scripts/release-checks builds against the installed package.
cmake_minimum_required(VERSION 3.16)
project(Outside CXX)
find_package(Huisu 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Huisu::core)
