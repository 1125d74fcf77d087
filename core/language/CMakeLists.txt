# Each part of the project has its own .ts files. A language's are merged into one catalogue, which is linked
# into the programs. The English ones hold only plural forms.
set(catalogues)
foreach(language en zh_CN)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/huisu_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${sources}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()

huisu_library(translations SOURCES translations.cpp LINKS Qt6::Core)
qt_add_resources(huisu_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
