# The catalogues are linked into the programs. The English one holds only plural forms.
set(catalogues)
foreach(language en zh_CN)
    set(source ${PROJECT_SOURCE_DIR}/translations/huisu_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/huisu_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()

huisu_library(language PROFILE core FILES *.cpp)
qt_add_resources(huisu_language translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
