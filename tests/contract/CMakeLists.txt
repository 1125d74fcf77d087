# An object library, since the linker would drop the self-registering tests from a static one.
add_library(huisu_contract OBJECT contract.cpp rewind_contract.cpp)
huisu_configure(huisu_contract)
target_link_libraries(huisu_contract PUBLIC huisu_runner GTest::gtest)
