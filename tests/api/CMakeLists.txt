huisu_test(api SOURCES api_test.cpp LINKS huisu_api)
