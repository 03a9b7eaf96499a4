#pragma once

#include <QCache>
#include <QFont>
#include <QStaticText>

namespace hexform::ui {

/// Plain texts that have been laid out for a width, so that painting them again costs only their glyphs.
class TextCache {
public:
    enum class Fit : quint8 { Elide, ElideMiddle, ElideLeft, Wrap };

    TextCache();

    /// Draw it with the same font.
    QStaticText laidOut(const QString& text, const QFont& font, int width, Fit fit = Fit::Elide);

    /// The width of all of it on one line.
    int widthOf(const QString& text, const QFont& font);

private:
    struct Key {
        QString text;
        QFont font;
        int width = 0; ///< 0 for all of it on one line.
        Fit fit = Fit::Elide;

        friend bool operator==(const Key&, const Key&) = default;
        friend size_t qHash(const Key& key, size_t seed = 0) { return qHashMulti(seed, key.text, key.width); }
    };

    QStaticText laidOut(const Key& key);

    QCache<Key, QStaticText> m_texts;
};

} // namespace hexform::ui
