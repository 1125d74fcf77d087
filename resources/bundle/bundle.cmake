# huisu_bundle(LIBRARIES_TO folder PLUGINS_TO folder PLUGINS ... LIBRARIES_FROM ... [LIBRARIES ...] [FONTS ...])
# installs with the programs all that they need and the system lacks, and the licences of it all. A library that is
# in no folder of LIBRARIES_FROM, and not among the files LIBRARIES, is taken to be the system's.
function(huisu_bundle)
    cmake_parse_arguments(arg "" "LIBRARIES_TO;PLUGINS_TO" "PLUGINS;LIBRARIES_FROM;LIBRARIES;FONTS" ${ARGN})
    list(APPEND arg_PLUGINS QSvgPlugin QSvgIconPlugin QGifPlugin)
    list(TRANSFORM arg_PLUGINS REPLACE ".+" "$<TARGET_FILE:Qt6::\\0>")

    set(fonts)
    foreach(name ${arg_FONTS})
        find_file(HUISU_FONT_${name} ${name} PATHS /usr/share/fonts/truetype PATH_SUFFIXES dejavu wqy REQUIRED)
        list(APPEND fonts ${HUISU_FONT_${name}})
    endforeach()
    find_file(HUISU_QT_CATALOGUE qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
    find_file(HUISU_BOOST_HEADER boost/version.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS ${QT6_INSTALL_PREFIX}/include /usr/include)
    find_file(HUISU_EXPECTED_HEADER tl/expected.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH HINTS ${QT6_INSTALL_PREFIX}/include /usr/include)

    file(RELATIVE_PATH root /root/${CMAKE_INSTALL_BINDIR} /root)
    file(CONFIGURE OUTPUT qt.conf
        CONTENT "[Paths]\nPrefix = ./${root}\nPlugins = ${arg_PLUGINS_TO}\nTranslations = translations\n")
    huisu_install_data(${CMAKE_INSTALL_BINDIR} ${CMAKE_CURRENT_BINARY_DIR}/qt.conf)
    huisu_install_data(licences/huisu ${PROJECT_SOURCE_DIR}/LICENSE)
    install(CODE "
        set(prefix [[${QT6_INSTALL_PREFIX}]])
        set(objdump [[${CMAKE_OBJDUMP}]])
        set(programs [[$<TARGET_FILE:huisu>;$<TARGET_FILE:huisu-cli>]])
        set(plugins [[${arg_PLUGINS}]])
        set(plugins_to [[${arg_PLUGINS_TO}]])
        set(libraries [[${arg_LIBRARIES}]])
        set(libraries_from [[${arg_LIBRARIES_FROM}]])
        set(libraries_to [[${arg_LIBRARIES_TO}]])
        set(fonts [[${fonts}]])
        set(catalogue [[${HUISU_QT_CATALOGUE}]])
        set(headers [[${HUISU_BOOST_HEADER};${HUISU_EXPECTED_HEADER}]])
        include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/install.cmake]])" COMPONENT programs)
endfunction()
