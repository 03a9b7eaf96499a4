#include "ui/templates/palette_pane.h"

#include "core/bytes/text.h"
#include "ui/common/command.h"
#include "ui/templates/parameter_form.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolBar>
#include <QTreeWidget>

#include <algorithm>

namespace hexform::ui {
namespace {

constexpr int paletteIconSide = 32;
constexpr int templateIndexRole = Qt::UserRole;

/// The list starts with what can be placed at once: the user's own templates, and then the logic, which has
/// no models. Of that, one game's comes last, since it may name that game's assets.
int rankInPalette(const Template& made)
{
    if (made.group != "Logic"_L1)
        return made.group.isEmpty() ? 0 : 3;
    return made.audience.games.size() > 1 ? 1 : 2;
}

bool matchesWords(const Template& made, const QStringList& words)
{
    const QString text = QStringList{made.label, made.name, made.group}.join(u' ');
    return std::ranges::all_of(
        words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

PalettePane::PalettePane(Placer& placer)
    : m_placer(placer),
      m_search(new QLineEdit),
      m_list(new QTreeWidget),
      m_doc(new PlainLabel),
      m_parameters(new ParameterForm),
      m_work(placer.shell())
{
    m_list->setObjectName("templateList");
    m_list->setAccessibleName(tr("Templates"));
    m_list->setHeaderHidden(true);
    m_list->setIndentation(12);
    m_list->setIconSize({paletteIconSide, paletteIconSide});
    m_list->setMinimumHeight(2 * paletteIconSide);
    m_doc->setObjectName("templateDoc");
    m_doc->setWordWrap(true);
    m_doc->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusProxy(m_search);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->setSpacing(4);
    column->addWidget(makeBar());
    column->addWidget(m_list, 1);
    column->addWidget(m_doc);
    column->addWidget(m_parameters);

    connect(m_search, &QLineEdit::textChanged, this, &PalettePane::filter);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &PalettePane::describeCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &PalettePane::armCurrent);
    Session& session = placer.shell().session();
    connect(&session, &Session::selectionChanged, this, &PalettePane::followLevel);
    connect(&session.workspace(), &Workspace::documentReset, this, &PalettePane::followLevel);
    connect(&placer, &Placer::changed, this, [this] {
        m_level.reset();
        followLevel();
    });
}

QWidget* PalettePane::makeBar()
{
    m_search->setObjectName("templateSearch");
    m_search->setPlaceholderText(tr("Search templates"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addActions(
        {makeCommand(this, {"chooseKits", tr("Choose the Folder of Kits…"), "import"},
                     [this] { m_placer.chooseKitFolder(); }),
         makeCommand(this, {"openTemplateFolder", tr("Open the Folder of Your Templates"), "folder"},
                     [] {
                         QDir().mkpath(Placer::userTemplateFolder());
                         QDesktopServices::openUrl(QUrl::fromLocalFile(Placer::userTemplateFolder()));
                     }),
         makeCommand(this, {"reloadTemplates", tr("Read Your Templates Again"), "reload"},
                     [this] { m_placer.reloadCatalog(); })});
    return bar;
}

void PalettePane::startSearching()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePane::showEvent(QShowEvent*)
{
    followLevel();
    drawPictures();
}

void PalettePane::hideEvent(QHideEvent*)
{
    m_work.cancel();
}

void PalettePane::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        armCurrent();
        m_placer.focusView();
    } else if (event->key() == Qt::Key_Escape) {
        m_placer.map().pointer().end();
    } else if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
        m_list->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PalettePane::followLevel()
{
    const Document* file = m_placer.level();
    const auto level = file ? std::pair(file->id(), file->format()) : std::pair(DocumentId::None, Format());
    if (!isVisible() || std::exchange(m_level, level) == level)
        return;
    fill();
    filter();
    describeCurrent();
    m_work.cancel();
    m_undrawn = m_templates;
    drawPictures();
}

void PalettePane::fill()
{
    m_list->clear();
    m_items.clear();
    const Catalog& catalog = m_placer.catalog();
    m_templates = catalog.templates;
    std::ranges::stable_sort(m_templates, {}, rankInPalette);
    QTreeWidgetItem* group = nullptr;
    for (const Template& made : std::as_const(m_templates)) {
        if (const QString title = made.group.isEmpty() ? tr("Your own") : made.group;
            !group || group->text(0) != title) {
            group = new QTreeWidgetItem(m_list, {title});
            group->setFlags(Qt::ItemIsEnabled);
            group->setExpanded(true);
        }
        auto* item = new QTreeWidgetItem(group, {made.label});
        item->setData(0, templateIndexRole, m_items.size());
        item->setIcon(0, plainIconOf(made));
        item->setToolTip(0, plainToolTip(made.doc));
        m_items.insert(made.name, item);
    }
    for (const Error& mistake : catalog.mistakes.mid(0, 1))
        m_placer.shell().showNotice(mistake.message);
}

void PalettePane::filter()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    QSet<QTreeWidgetItem*> groups;
    QList<QTreeWidgetItem*> shown;
    for (const Template& made : std::as_const(m_templates)) {
        QTreeWidgetItem* item = m_items[made.name];
        item->setHidden(!matchesWords(made, words));
        if (!item->isHidden()) {
            groups.insert(item->parent());
            shown.insert(
                made.label.compare(m_search->text().trimmed(), Qt::CaseInsensitive) == 0 ? 0 : shown.size(),
                item);
        }
    }
    for (int i = 0; i < m_list->topLevelItemCount(); ++i)
        m_list->topLevelItem(i)->setHidden(!groups.contains(m_list->topLevelItem(i)));
    if (!words.isEmpty())
        m_list->setCurrentItem(shown.value(0));
}

void PalettePane::drawPictures()
{
    if (m_undrawn.isEmpty() || m_work.isRunning() || !m_placer.level())
        return;
    m_work.startInPieces<TemplatePreview>(
        tr("Drawing the templates"),
        [snapshot = m_placer.shell().session().snapshot(), level = m_placer.level()->id(),
         templates = m_undrawn, stock = m_placer.stock(),
         kits = Placer::kitFolders()](Progress& progress, const auto& send) {
            for (qsizetype i = 0; i < templates.size() && proceed(&progress, i, templates.size()); ++i)
                send(previewOf(snapshot, level, templates[i], {stock.get(), kits}, 2 * paletteIconSide));
            return true;
        },
        [this](const TemplatePreview& preview) { showPreview(preview); }, [](bool) {});
}

void PalettePane::showPreview(const TemplatePreview& preview)
{
    m_undrawn.removeIf([&preview](const Template& made) { return made.name == preview.name; });
    QTreeWidgetItem* item = m_items[preview.name];
    if (!preview.picture.isNull())
        item->setIcon(0, QPixmap::fromImage(preview.picture));
    if (preview.lacksEssentials && m_placer.takesKits())
        item->setText(0, tr("%1 (lacks assets)").arg(item->text(0)));
}

std::optional<Template> PalettePane::currentTemplate() const
{
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item || !item->parent() || !m_placer.level())
        return std::nullopt;
    return m_templates[item->data(0, templateIndexRole).toLongLong()];
}

void PalettePane::say(const QString& text)
{
    m_doc->setText(text);
    m_doc->setHidden(text.isEmpty());
}

void PalettePane::describeCurrent()
{
    const std::optional<Template> made = currentTemplate();
    m_parameters->clear();
    if (!made)
        return say(m_placer.level() ? tr("Choose an object, then click where it should stand.")
                                    : tr("Open a level to place objects in it."));
    const Status sound =
        m_parameters->setTemplate(m_placer.shell().session().snapshot(), m_placer.level()->id(), *made);
    say(sound ? made->doc : sound.error().message);
    if (m_placer.map().pointer().isAsking())
        armCurrent();
}

void PalettePane::armCurrent()
{
    const std::optional<Template> made = currentTemplate();
    if (!made)
        return;
    m_placer.ask({tr("Click to place: %1. Hold Shift to place more. Esc cancels.").arg(made->label),
                  [this, chosen = *made](const Pointed& pointed) {
                      if (!pointed.modifiers.testFlag(Qt::ShiftModifier))
                          m_placer.map().pointer().end();
                      m_placer.place(chosen, pointed.place, m_parameters->values());
                  }});
}

} // namespace hexform::ui
