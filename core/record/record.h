#pragma once

#include "core/archive/archive.h"
#include "core/layout/library.h"
#include "core/record/cipher.h"
#include "core/record/visitor.h"

namespace hexform {

class ElementIndex;
class PlacesMemory;

/// An asset's bytes seen through its layout. Nothing is decoded until it is asked for, and nothing is
/// stored but the places of long arrays' elements. Copies are cheap; use each on one thread.
class Record {
public:
    /// `archive` supplies the parts that the asset does not hold itself, and may be null. Records that share
    /// a `memory` spare each other the measuring of long arrays.
    Record(AssetPtr asset, Format format, LayoutsPtr layouts, ArchivePtr archive = nullptr,
           std::shared_ptr<PlacesMemory> memory = nullptr);

    const Asset& asset() const { return *m_asset; }
    const AssetPtr& assetPtr() const { return m_asset; }
    Format format() const { return m_format; }
    const LayoutsPtr& layouts() const { return m_layouts; }
    const ArchivePtr& archive() const { return m_archive; }

    /// The same record over other bytes.
    Record with(AssetPtr asset) const;

    /// The layout of the asset's type, or a generic one.
    const Layout& layout() const { return *m_layout; }

    /// The mistake for which the type's own layout is not in use; usually empty.
    const QString& layoutError() const { return m_layoutError; }

    /// layout(), then each subtype that the bytes choose. In an array the first element decides, so a
    /// collection of particles gives BINA, BINA.OBJC and OBJC.PART.
    QList<const Layout*> layoutChain() const;

    /// The events of each layout in that chain, the innermost first.
    Events events() const;

    /// Visits the nodes. Every byte of the asset, and of each part, belongs to exactly one leaf: after
    /// damage, the remainder of the smallest enclosing size is an unknown one. Gives the first damage met.
    /// An asset without bytes has no nodes and no damage.
    std::optional<Damage> walk(Visitor& visitor) const;

    /// The first damage in the whole record.
    std::optional<Damage> damage() const;

    /// The node at a path, whose names may be in any letter case. "" is the whole record.
    Result<Field> find(QStringView path) const;

    // Typed reads. Each gives nothing if the path leads nowhere, or to something of another kind, as it may
    // with a user's layout or in a damaged record.

    /// An integer, hash, code, ID or link; only the layout's `bits`.
    std::optional<qint64> integer(QStringView path) const;
    /// An integer or a float, as stored: an angle is in its own unit.
    std::optional<double> number(QStringView path) const;
    /// The floats of a vector or a float colour.
    std::optional<QList<float>> floats(QStringView path) const;
    /// A text up to its NUL, or a code read forwards.
    std::optional<QString> text(QStringView path) const;
    /// The length of an array.
    std::optional<qint64> count(QStringView path) const;
    /// The bytes of any node, which live as long as this record.
    std::optional<QByteArrayView> data(QStringView path) const;
    /// The integers that match a path in which `[]` stands for every element.
    QList<qint64> integers(QStringView pattern) const;

    /// The nodes directly inside the one at `path`; of an array, only `elements`.
    QList<Field> children(QStringView path, Range elements = Visitor::allElements) const;

    /// The leaves that have bytes in this range of a buffer.
    QList<Field> leavesIn(PartKey part, Range range) const;

    /// Calls `found` for each node that matches a path in which `[]` stands for every element.
    void forEach(QStringView pattern, const std::function<void(const Step&)>& found) const;

    /// One entry for each non-null pointer that leads to a part.
    QList<PartSpan> parts() const;

    /// The asset's own bytes, or a part's. Empty if there is no such part.
    Bytes bytes(PartKey part) const;

    /// How the asset's own bytes are enciphered, if they are. Nodes then view other bytes than it stores.
    std::optional<Cipher> cipher() const;

    /// The asset holding all its parts itself, as new ones, so that it can go into another file.
    Result<Asset> detached() const;

private:
    AssetPtr m_asset;
    Format m_format;
    LayoutsPtr m_layouts;
    ArchivePtr m_archive;
    const Layout* m_layout = nullptr;
    QString m_layoutError;
    std::shared_ptr<ElementIndex> m_elementIndex;
};

} // namespace hexform
