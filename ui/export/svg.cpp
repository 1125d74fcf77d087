#include "ui/export/figure.h"

#include "ui/widgets/drawing.h"

#include <QBuffer>
#include <QFontInfo>
#include <QMap>
#include <QPainter>
#include <QSvgGenerator>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace huisu {

namespace {

/// Qt opens a group at each change of the painter's state, and writes the whole state on it. That is most of
/// its file. Here a shape says only how it differs from the usual, and a group holds only a transform.
class SvgTrimmer {
public:
    SvgTrimmer(const QByteArray& svg, const QString& title) : reader_(svg), writer_(&trimmed) {
        reader_.setNamespaceProcessing(false);
        writer_.writeStartDocument();
        reader_.readNextStartElement();
        copyStart();
        // Versions of Qt differ in whether they escape a title, so they are given none.
        writer_.writeTextElement("title", title);
        while (reader_.readNextStartElement()) {
            if (reader_.name() == u"g")
                trimDrawing();
            else if (reader_.name() == u"defs")
                copyElement();
            else
                reader_.skipCurrentElement();
        }
        writer_.writeEndDocument();
    }

    QByteArray trimmed;

private:
    using Attributes = QMap<QString, QString>;

    void copyStart() {
        writer_.writeStartElement(reader_.qualifiedName().toString());
        writer_.writeAttributes(reader_.attributes());
    }

    void copyElement() {
        copyStart();
        while (reader_.readNextStartElement())
            copyElement();
        writer_.writeEndElement();
    }

    void trimDrawing() {
        writer_.writeStartElement("g");
        for (const auto [name, value] : std::as_const(usual_).asKeyValueRange())
            writer_.writeAttribute(name, value);
        // Qt names the typeface as the application does, perhaps by an alias, for which a browser takes one
        // with serifs.
        const QFont font = pictureFont(1);
        usual_["font-family"] = font.family();
        writer_.writeAttribute("font-family", QString("'%1', sans-serif").arg(QFontInfo(font).family()));
        usual_["vector-effect"] = "none";
        trimElement({});
        enterGroup({});
        writer_.writeEndElement();
    }

    void trimElement(Attributes attributes) {
        for (const QXmlStreamAttribute& own : reader_.attributes())
            attributes[own.qualifiedName().toString()] = own.value().toString();
        if (reader_.name() != u"g")
            return writeShape(std::move(attributes));
        while (reader_.readNextStartElement())
            trimElement(attributes);
    }

    void writeShape(Attributes attributes) {
        const QString shape = reader_.name().toString();
        const QString text = reader_.readElementText();
        const bool isFilled = attributes.value("fill") != u"none";
        const bool isStroked = attributes.value("stroke") != u"none";
        enterGroup(attributes.take("transform"));
        writer_.writeStartElement(shape);
        for (const auto [name, value] : std::as_const(attributes).asKeyValueRange()) {
            const bool isIdle = (!isFilled && name.startsWith(u"fill-")) ||
                                (!isStroked && name.startsWith(u"stroke-")) ||
                                (text.isEmpty() && name.startsWith(u"font-")) ||
                                (name == u"xml:space" && text == text.simplified());
            if (!isIdle && value != usual_.value(name))
                writer_.writeAttribute(name, value);
        }
        if (!text.isEmpty())
            writer_.writeCharacters(text);
        writer_.writeEndElement();
        writer_.writeCharacters("\n");
    }

    void enterGroup(const QString& transform) {
        if (transform == transform_)
            return;
        if (!transform_.isEmpty())
            writer_.writeEndElement();
        transform_ = transform;
        if (!transform_.isEmpty()) {
            writer_.writeStartElement("g");
            writer_.writeAttribute("transform", transform_);
        }
    }

    QXmlStreamReader reader_;
    QXmlStreamWriter writer_;
    QString transform_; ///< of the open group, if there is one
    Attributes usual_{{"fill", "none"},
                      {"fill-opacity", "1"},
                      {"fill-rule", "evenodd"},
                      {"stroke", "none"},
                      {"stroke-opacity", "1"},
                      {"stroke-width", "1"},
                      {"stroke-linecap", "square"},
                      {"stroke-linejoin", "bevel"},
                      {"font-style", "normal"},
                      {"font-weight", "400"}};
};

} // namespace

QByteArray toSvg(const Figure& figure, const QString& title) {
    constexpr int kCssPixelsPerInch = 96;
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kCssPixelsPerInch);
    generator.setSize(figure.size.toSize());
    generator.setViewBox(QRectF({}, figure.size));
    QPainter painter(&generator);
    figure.paintAt(painter, {});
    painter.end();
    return SvgTrimmer(buffer.data(), title).trimmed;
}

} // namespace huisu
