#include "ui/editor/infobox.h"

#include "core/analysis/links.h"
#include "core/bytes/text.h"
#include "core/record/summary.h"
#include "ui/common/command.h"
#include "ui/common/elided_label.h"
#include "ui/common/modal_edit.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QToolButton>

#include <algorithm>

namespace hexform::ui {
namespace {

constexpr qsizetype longestSummary = 200;

QString gamesText(const QList<Game>& games)
{
    QStringList names;
    for (const Game game : games)
        names.append(displayName(game));
    return names.join(u", "_s);
}

QString eventsText(const Record& record)
{
    const Events events = record.events();
    const Choices* all = events.raised.isEmpty() && events.handled.isEmpty() ? nullptr : eventsOf(record);
    QStringList sentences;
    const auto list = [&](const QString& sentence, const QStringList& wanted) {
        QStringList names;
        for (const Choice* event : all ? all->allNamed(wanted) : QList<const Choice*>())
            names.append(event->name);
        if (!names.isEmpty())
            sentences.append(sentence.arg(names.join(u", "_s)));
    };
    list(Tr::tr("Raises %1"), events.raised);
    list(Tr::tr("Handles %1"), events.handled);
    return sentences.join(u"  ·  "_s);
}

/// What the innermost layout says, or else the nearest around it that says anything.
template <typename T>
T innermostFact(const QList<const Layout*>& chain, T Layout::* fact)
{
    const auto found =
        std::find_if(chain.rbegin(), chain.rend(), [&](auto* layout) { return layout->*fact != T(); });
    return found == chain.rend() ? T() : (*found)->*fact;
}

} // namespace

Infobox::Infobox(QWidget* parent)
    : QWidget(parent),
      m_name(new ElidedLabel(this)),
      m_summary(new ElidedLabel(this)),
      m_format(new ElidedLabel(this, Tone::Dimmed)),
      m_facts(new ElidedLabel(this)),
      m_doc(new ElidedLabel(this, Tone::Dimmed)),
      m_events(new ElidedLabel(this, Tone::Dimmed)),
      m_sharing(new ElidedLabel(this, Tone::Warning)),
      m_top(new QHBoxLayout),
      m_openWiki(makeCommand(this, {"openWikiPage", tr("Open &Wiki Page"), "help", {Qt::SHIFT | Qt::Key_F1}},
                             [this] { QDesktopServices::openUrl(m_wikiUrl); })),
      m_wikiButton(new QToolButton(this))
{
    m_name->setFont(titleFont(font()));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_openWiki->setIconText(tr("Wiki"));
    m_openWiki->setEnabled(false);
    m_wikiButton->setDefaultAction(m_openWiki);
    m_wikiButton->setAccessibleName(tr("Open the wiki page"));
    m_wikiButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_wikiButton->setAutoRaise(true);

    m_top->setSpacing(10);
    m_top->addWidget(m_name);
    m_top->addWidget(m_summary, 1);
    m_top->addWidget(m_format);
    m_top->addWidget(m_wikiButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 2, 4);
    layout->setSpacing(0);
    layout->addLayout(m_top);
    layout->addWidget(m_facts);
    layout->addWidget(m_doc);
    layout->addWidget(m_events);
    layout->addWidget(m_sharing);
    m_sharing->hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Infobox::addButton(QAction* command)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(command);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    m_top->insertWidget(m_top->indexOf(m_wikiButton), button);
}

void Infobox::setSharing(const QString& text)
{
    m_sharing->setText(text);
    m_sharing->setVisible(!text.isEmpty());
}

void Infobox::describe(const GridSubject& subject)
{
    QString events;
    m_wikiUrl.clear();
    if (!subject.isEmpty()) {
        const Snapshot& snapshot = subject.snapshot();
        const QList<AssetRef>& assets = subject.assets();
        const SnapshotNames names(snapshot, assets.first().document);
        m_name->setText(assetsText(snapshot, assets));
        m_summary->setText(assets.size() > 1
                               ? tr("An edit changes them all.")
                               : summaryOf(subject.record(), {}, &names).left(longestSummary).simplified());
        m_format->setText(formatLabel(subject.record().format()));

        const auto isOfFirstType = [&](AssetRef ref) {
            return snapshot.asset(ref)->type == subject.typeName();
        };
        if (std::ranges::all_of(assets, isOfFirstType)) {
            describeType(subject);
            events = eventsText(subject.record());
        } else {
            describeMixture(subject);
        }
    }
    m_events->setText(events);
    m_events->setVisible(!events.isEmpty());
    m_openWiki->setEnabled(!m_wikiUrl.isEmpty());
    m_wikiButton->setToolTip(plainToolTip(m_wikiUrl.toDisplayString()));
}

/// The status bar names the format too, so in a narrow pane it leaves its room to the name.
void Infobox::resizeEvent(QResizeEvent*)
{
    m_format->setVisible(width() >= 90 * fontMetrics().averageCharWidth());
}

void Infobox::describeType(const GridSubject& subject)
{
    const Record& record = subject.record();
    const bool isAlone = subject.assets().size() == 1;
    const QList<const Layout*> chain = isAlone ? record.layoutChain() : QList{&record.layout()};
    const Layout& innermost = *chain.last();
    const QString type = chain.size() > 1 ? innermost.type : record.asset().type;

    QStringList facts{tr("%1 (%2)").arg(innermost.label, type)};
    if (isAlone && subject.assets().first().key != AssetKey::Tables)
        facts.append(idText(record.asset(), record.format().engine()));
    if (const std::optional<quint8> baseType = innermostFact(chain, &Layout::baseType))
        facts.append(tr("base type %1").arg(hexNumber(*baseType)));
    facts.append(innermostFact(chain, &Layout::sourceHeader));
    const QList<Game> games = innermostFact(chain, &Layout::usedIn);
    facts.append(games == gamesOf(Engine::EvilEngine) ? tr("all six games") : gamesText(games));
    facts.removeAll(QString());
    m_facts->setText(facts.join(u"  ·  "_s));
    m_doc->setText(innermostFact(chain, &Layout::doc));
    for (const Layout* layout : chain) {
        if (!layout->wikiPage.isEmpty())
            m_wikiUrl = QUrl(layout->wikiUrl());
    }
}

void Infobox::describeMixture(const GridSubject& subject)
{
    QMap<QString, int> counts;
    for (const AssetRef ref : subject.assets())
        ++counts[subject.snapshot().asset(ref)->type];
    QStringList facts;
    for (const auto& [type, count] : counts.asKeyValueRange())
        facts.append(u"%1 %2"_s.arg(QString::number(count), type));
    m_facts->setText(facts.join(u"  ·  "_s));
    m_doc->setText(tr("These are the fields that all of them have."));
}

QFont titleFont(QFont font)
{
    font.setBold(true);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 1.2);
    return font;
}

QString formatLabel(Format format)
{
    return displayName(format.game) + u", "_s + displayName(format.platform);
}

} // namespace hexform::ui
