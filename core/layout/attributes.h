#pragma once

#include "core/layout/layout.h"
#include "core/layout/source.h"

namespace hexform {

/// Reads the attributes of layout elements for one format. It keeps the first mistake and carries on with
/// a harmless value, so that its callers need not check each step.
class AttributeReader {
public:
    explicit AttributeReader(Format format) : m_format(format) {}

    Format format() const { return m_format; }
    const std::optional<LayoutError>& error() const { return m_error; }
    const QList<LayoutError>& warnings() const { return m_warnings; }
    void fail(const LayoutError& error);
    void fail(const SourceElement& element, const QString& message) { fail(element.error(message)); }
    void warn(const SourceElement& element, const QString& message)
    {
        m_warnings.append(element.error(message));
    }

    /// Whether `games`, `not-in` and `platforms` let the element exist in this format.
    bool applies(const SourceElement& element);

    QString required(const SourceElement& element, QLatin1StringView attribute);
    QList<Game> games(const SourceElement& element, QLatin1StringView attribute);

    /// A number, or a four-character code in single quotes.
    qint64 number(const SourceElement& element, const QString& text);
    qint64 number(const SourceElement& element, QLatin1StringView attribute, qint64 absent);

    /// Which of `words` the attribute is, or -1 if it is absent.
    int oneOf(const SourceElement& element, QLatin1StringView attribute,
              std::initializer_list<QLatin1StringView> words);

    /// What every member may have: id, alias, label, doc, role, color and order.
    void readCommon(const SourceElement& element, Member& member);

    /// What says how a leaf's value is shown and typed.
    void readValue(const SourceElement& element, Member& member);

    /// All of a layout but its members.
    void readInfobox(const SourceElement& element, Layout& layout);

    /// The layer and flags of a new asset, where the element gives them.
    void readNewAsset(const SourceElement& element, Layout& layout);

    Rule readRule(const SourceElement& element);

private:
    void readRole(const SourceElement& element, Member& member);
    std::optional<double> bound(const SourceElement& element, QLatin1StringView attribute);
    void readBound(const SourceElement& element, QLatin1StringView attribute, std::optional<double>& constant,
                   Expression& formula);
    void readBits(const SourceElement& element, Member& member);
    void readIndex(const SourceElement& element, Member& member);
    void readSpecials(const SourceElement& element, Member& member);

    Format m_format;
    std::optional<LayoutError> m_error;
    QList<LayoutError> m_warnings;
};

} // namespace hexform
