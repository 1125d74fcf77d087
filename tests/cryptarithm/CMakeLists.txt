huisu_test(cryptarithm
    SOURCES naive.cpp reader_test.cpp search_test.cpp sums.cpp telling_test.cpp
    LINKS huisu_cryptarithm huisu_contract
)
