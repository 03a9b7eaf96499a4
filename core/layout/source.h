#pragma once

#include "core/layout/layout_file.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace hexform {

struct SourceFile;

/// An element of a layout file, whose name and attributes are known to be in the vocabulary.
struct SourceElement {
    struct Attribute {
        QLatin1StringView name;
        QString value;
    };

    QLatin1StringView name;
    std::vector<SourceElement> children;
    const SourceFile* file = nullptr;
    qint64 line = 0;

    const std::vector<Attribute>& attributes() const { return m_attributes; }
    /// Of several attributes with one name, the first counts.
    void setAttributes(std::vector<Attribute> attributes);

    Q_ALWAYS_INLINE bool has(QLatin1StringView attribute) const { return find(attribute) != nullptr; }
    /// Empty if absent.
    Q_ALWAYS_INLINE QString operator[](QLatin1StringView attribute) const
    {
        const Attribute* found = find(attribute);
        return found ? found->value : QString();
    }
    /// The attribute's words.
    QStringList words(QLatin1StringView attribute) const;

    LayoutError error(const QString& message) const;

private:
    /// Most of what is asked for is absent. One of 64 bits stands for each name and tells that at once.
    /// Callers are inlined, so that the bit of a literal is a constant.
    Q_ALWAYS_INLINE static constexpr quint64 bitOf(QLatin1StringView name)
    {
        return quint64{1} << (name.front().unicode() + 3 * name.back().unicode() + 11 * name.size()) % 64;
    }

    Q_ALWAYS_INLINE const Attribute* find(QLatin1StringView attribute) const
    {
        return (m_nameBits & bitOf(attribute)) != 0 ? search(attribute) : nullptr;
    }

    const Attribute* search(QLatin1StringView attribute) const;

    std::vector<Attribute> m_attributes;
    quint64 m_nameBits = 0;
};

/// A layout or library file, parsed but not yet compiled for any game.
struct SourceFile {
    QString path;
    SourceElement root;
    std::optional<LayoutError> error; ///< If set, `root` may be incomplete.
};

/// With `rootOnly`, stops after the root's attributes.
std::unique_ptr<SourceFile> parseSource(const LayoutFile& file, bool rootOnly = false);

} // namespace hexform
