#include "game/desktop/screens/Cards.h"

#include "game/desktop/screens/TitlePicture.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace weaver {
namespace {

constexpr int kNarrowCard = 400;
constexpr int kWideCard = 560;

} // namespace

std::unique_ptr<Screen> mainMenuCard(const MainMenuActions& actions)
{
    auto card = std::make_unique<Screen>("main-menu", kWideCard);
    card->column().addWidget(new TitlePicture{TitlePicture::Theme::Pair});
    card->addLabel("Weaver Shadow", "title");
    card->addLabel(
        "Aria can split from her Shadow. Swap between them, bend the Mirror World, and thread both "
        "halves through layered platform puzzles.",
        "body");
    card->addButton("New Game", actions.newGame);
    card->addButton("Continue", actions.resume)->setEnabled(static_cast<bool>(actions.resume));
    card->addButton("Quit", actions.quit);
    card->addLink("More levels", actions.moreLevels);
    card->addLink("Settings", actions.settings);
    return card;
}

std::unique_ptr<Screen> pauseCard(const PauseActions& actions)
{
    auto card = std::make_unique<Screen>("paused", kNarrowCard);
    card->addLabel("Paused", "heading");
    card->addButton("Resume", actions.resume);
    if (actions.respawn)
        card->addButton(actions.respawnLabel, actions.respawn);
    card->addButton("Restart Level", actions.restart);
    card->addButton("Main Menu", actions.mainMenu);
    card->addLink("Report a bug", actions.reportBug);
    card->addLink("Settings", actions.settings);
    card->setBack(actions.resume);
    return card;
}

std::unique_ptr<Screen> bugReportCard(const std::function<void(const QString&)>& write,
                                      const MenuAction& cancel)
{
    auto card = std::make_unique<Screen>("bug-report", kWideCard);
    card->addLabel("Report a bug", "heading");
    card->addLabel("The report holds this level, the keys that you pressed in it, and your note. It is not "
                   "sent anywhere.",
                   "body");
    auto* note = new QLineEdit;
    note->setPlaceholderText("What went wrong?");
    card->column().addSpacing(7);
    card->column().addWidget(note);
    QPushButton* confirm = card->addButton("Write Report", [write, note] { write(note->text().trimmed()); });
    QObject::connect(note, &QLineEdit::returnPressed, confirm, &QPushButton::click);
    card->addButton("Cancel", cancel);
    card->setBack(cancel);
    card->setFirstFocus(note);
    return card;
}

std::unique_ptr<Screen> gameOverCard(MenuAction retry, MenuAction mainMenu)
{
    auto card = std::make_unique<Screen>("game-over", kNarrowCard);
    card->addLabel("Game Over", "heading");
    card->addButton("Retry Level", std::move(retry));
    card->addButton("Main Menu", std::move(mainMenu));
    return card;
}

std::unique_ptr<Screen> victoryCard(const Victory& victory, MenuAction mainMenu, MenuAction playAgain)
{
    auto card = std::make_unique<Screen>("victory", kWideCard);
    card->column().addWidget(new TitlePicture{victory.byTheLight ? TitlePicture::Theme::Light
                                                                 : TitlePicture::Theme::PairWithShards});
    card->addLabel("Victory", "title");
    card->addLabel(victory.clearedName.isEmpty()
                       ? QStringLiteral("Aria and her Shadow crossed the final weave.")
                       : QStringLiteral("You cleared %1.").arg(victory.clearedName),
                   "words");
    if (victory.shardsOffered > 0)
        card->addLabel(
            QStringLiteral("Shards collected: %1 of %2").arg(victory.shards).arg(victory.shardsOffered),
            "section");
    if (!victory.time.isEmpty())
        card->addLabel(victory.time, "body");
    card->addButton("Main Menu", std::move(mainMenu));
    card->addButton("Play Again", std::move(playAgain));
    return card;
}

std::unique_ptr<Screen> questionCard(const QString& title, const QString& text, const QString& yesLabel,
                                     MenuAction yes, const MenuAction& cancel)
{
    auto card = std::make_unique<Screen>("question", kWideCard);
    card->addLabel(title, "heading");
    card->addLabel(text, "body");
    card->addButton("Cancel", cancel);
    card->addButton(yesLabel, std::move(yes));
    card->setBack(cancel);
    return card;
}

std::unique_ptr<Screen> messageCard(const QString& title, const QString& text, const MenuAction& dismiss)
{
    auto card = std::make_unique<Screen>("message", kWideCard);
    card->addLabel(title, "heading");
    card->addLabel(text, "body");
    card->addButton("OK", dismiss);
    card->setBack(dismiss);
    return card;
}

} // namespace weaver
