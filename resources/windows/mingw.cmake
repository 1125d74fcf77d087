# Compiles for Windows on Debian. $MINGW_PREFIX holds Qt and cgif for MinGW; Qt's tools are this system's own.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH $ENV{MINGW_PREFIX})
set(CMAKE_PREFIX_PATH $ENV{MINGW_PREFIX})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} $ENV{MINGW_PREFIX}/lib/pkgconfig)

file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")

# Boost and tl-expected are only headers, so this system's serve.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
foreach(package Boost boost_headers)
    file(GLOB folder ${host_packages}/${package}-*)
    set(${package}_DIR ${folder} CACHE PATH "")
endforeach()
set(tl-expected_DIR /usr/share/cmake/tl-expected CACHE PATH "")
