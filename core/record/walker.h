#pragma once

#include "core/record/element_index.h"
#include "core/record/palette.h"
#include "core/record/record.h"

namespace hexform {

/// One pass over a record: the only code that lays a layout over bytes.
///
/// Each function that walks something returns false on damage, having closed what it opened. The nearest
/// enclosing size then shows its remainder as unknown, and the walk goes on behind it.
class Walker {
public:
    Walker(const Record& record, ElementIndex& index, Visitor& visitor);

    std::optional<Damage> run();

private:
    /// The place in the buffer that is being read.
    struct Cursor {
        const Bytes* buffer = nullptr;
        const char* data = nullptr;
        PartKey part = PartKey::Own;
        qint64 at = 0;
        qint64 limit = 0;
        qint64 base = 0;   ///< What alignment counts from.
        qint64 origin = 0; ///< Of the innermost element.
        qint64 outerOrigin = 0;

        qint64 left() const { return limit - at; }
    };

    /// Stands for an element's index and size where a member is no element, or sizes itself.
    static constexpr qint64 none = -1;

    // walker.cpp
    bool members(const std::vector<Member>& list, bool maySkipLast = false);
    bool member(const Member& member, qint64 index = none, qint64 stretchedSize = none);
    void passOver(const Member& plain);
    bool seek(const Member& member, qint64 offset);
    bool leaf(const Member& member, qint64 index, qint64 stretchedSize);
    std::optional<qint64> leafSize(const Member& member);
    void visitLeaf(const Member& member, qint64 size, qint64 index = none);
    bool compound(const Member& member, qint64 index, qint64 stretchedSize);
    bool block(const Member& member);
    void former(const std::vector<Member>& list);
    void decipher(const QByteArray& key);
    bool choice(const Member& member);
    std::optional<qint64> testedValue(const Member& choice);
    void noteCutOff();
    std::optional<Bytes> storedPart(const Member& part, const Binding& pointer, Store which);
    void part(const Member& member);
    template <typename Content>
    bool within(const Member& member, const Member* filler, qint64 stretchedSize, Content content);
    std::optional<qint64> extentSize(const Member& member);
    std::optional<qint64> number(const Member& member, const Expression& expression);
    Step step(const Member& member, qint64 size, qint64 index);
    void tie(Tie::Type type, const Member& member, const Expression* expression, Range range,
             bool isEnd = false);
    bool fail(const Member& member, const QString& message);

    // walker_arrays.cpp
    bool array(const Member& member);
    bool seekFirstElement(const Member& array, qint64 count);
    bool element(const Member& array, qint64 index, qint64 count);
    std::shared_ptr<const ElementPlaces> places(const Member& array, const Step& self, qint64 count);
    std::shared_ptr<const ElementPlaces> findPlaces(const Member& array, const Step& self, qint64 count,
                                                    const ElementPlaces* earlier);
    Bytes bufferSoFar() const { return m_cursor.buffer->sliced({0, m_cursor.limit}); }
    std::vector<qint64> surroundings(qint64 count) const;
    std::optional<Range> changedElements(const Member& array, qint64 count, const ElementPlaces& earlier);
    bool skipsLike(Range previous, qint64 prefix);
    bool isAtTerminator() const;
    bool measureElements(const Member& array, qint64 count, std::vector<qint64>& starts);
    std::optional<Binding> offsetEntry(const Member& array, qint64 index) const;

    const Record& m_record;
    ElementIndex& m_index;
    Visitor* m_visitor; ///< Null inside what the visitor skips.
    bool m_hearsTies;
    bool m_hearsPlainMembers;

    Cursor m_cursor;
    ByteOrder m_order;
    const Step* m_parent = nullptr;
    std::vector<Binding> m_scope;
    std::optional<Damage> m_damage;
    const Case* m_variant = nullptr;
    Palette m_palette;
    std::optional<quint32> m_sharedColor;
    int m_depth = 0;
    qint64 m_emptyNodes = 0;
    quint32 m_nextNewPart = static_cast<quint32>(PartKey::FirstNew);
};

/// A key from `next` on that the asset does not use, for a part that it does not have yet.
PartKey unusedPartKey(const Asset& asset, quint32& next);

} // namespace hexform
