#include "widgets/window/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QImage>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QVBoxLayout>

#include "widgets/controls/controls.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {
namespace {

class ManualText : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        auto resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) return resource;
        return QImage::fromData(resource.toByteArray())
            .scaledToWidth(lines(this, 48), Qt::SmoothTransformation);
    }

protected:
    /// Qt gives the headings of Markdown no anchors, so this finds them as GitHub names them.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        static const QRegularExpression punctuation(R"([^\w\- ])");
        QTextBrowser::doSetSource(name, type);
        set_type();
        for (auto block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == name.fragment())
                verticalScrollBar()->setValue(
                    int(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }

    void changeEvent(QEvent* event) override {
        QTextBrowser::changeEvent(event);
        // Links keep the colour that they had when the page was read.
        if (event->type() == QEvent::PaletteChange && !source().isEmpty()) reload();
    }

private:
    /// Qt's own spacing is cramped, and its tables have double borders.
    void set_type() {
        QTextCursor whole(document());
        whole.beginEditBlock();
        for (auto block = document()->begin(); block.isValid(); block = block.next()) {
            auto format = block.blockFormat();
            QTextCursor cursor(block);
            if (cursor.currentTable() != nullptr ||
                format.hasProperty(QTextFormat::BlockCodeLanguage))
                continue;
            format.setTopMargin(format.headingLevel() > 1 ? 2 * space::page : space::usual);
            format.setBottomMargin(space::usual);
            cursor.setBlockFormat(format);
        }
        for (auto* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (table == nullptr) continue;
            auto format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().color(QPalette::Mid));
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(space::tight);
            table->setFormat(format);
        }
        whole.endEditBlock();
    }
};

}  // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent), text_(new ManualText) {
    setWindowTitle(tr("Manual"));
    text_->setObjectName("manual");
    text_->setAccessibleName(windowTitle());
    text_->setOpenExternalLinks(true);
    text_->document()->setDocumentMargin(space::page);
    auto* back = make_button("manual_back", tr("Back"), text_, [this] { text_->backward(); });
    back->setEnabled(false);
    connect(text_, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row_of(
        {back,
         make_button("manual_contents", tr("Contents"), this, [this] { show_page("README.md"); }),
         nullptr}));
    layout->addWidget(text_);
    resize(lines(this, 56), lines(this, 44));
}

void ManualWindow::show_page(const QString& page) {
    show();
    raise();
    text_->setSource(QUrl("qrc:/docs/" + page));
}

}  // namespace edgewise::ui
