#pragma once

#include <QCoreApplication>

namespace huisu {

/// The translation context of this folder's messages.
struct CatalogueWords {
    Q_DECLARE_TR_FUNCTIONS(huisu::CatalogueWords)
};

} // namespace huisu
