#include "core/io/json.h"

#include "core/language/tr.h"

namespace huisu {

namespace {

bool isOfType(const QJsonValue& value, JsonType type) {
    switch (type) {
    case JsonType::Flag: return value.isBool();
    case JsonType::Integer: return value.isDouble() && value.toInt() == value.toDouble();
    case JsonType::Text: return value.isString();
    case JsonType::List: return value.isArray();
    case JsonType::Object: break;
    }
    return value.isObject();
}

QString demandFor(JsonType type) {
    switch (type) {
    case JsonType::Flag: return Tr::tr("the document's \"%1\" must be true or false, without quotes");
    case JsonType::Integer: return Tr::tr("the document's \"%1\" must be a whole number, without quotes");
    case JsonType::Text: return Tr::tr("the document's \"%1\" must be text in quotes");
    case JsonType::List: return Tr::tr("the document's \"%1\" must be a list in [ ]");
    case JsonType::Object: break;
    }
    return Tr::tr("the document's \"%1\" must be an object in { }");
}

} // namespace

Result<void> checkTypes(const QJsonObject& object,
                        std::initializer_list<std::pair<const char*, JsonType>> keys) {
    for (const auto& [key, type] : keys) {
        if (object.contains(key) && !isOfType(object[key], type))
            return failure(demandFor(type).arg(key));
    }
    return {};
}

} // namespace huisu
