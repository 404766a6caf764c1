#include "game/web/bridge/Page.h"

#include "game/flow/StorageKey.h"
#include "game/web/bridge/BrowserKeys.h"
#include "game/web/bridge/BrowserTypesetter.h"
#include "game/web/bridge/Host.h"

#include <utility>

namespace weaver {
namespace {

std::chrono::nanoseconds pageTime()
{
    return std::chrono::nanoseconds{static_cast<std::int64_t>(host::nanoseconds())};
}

Mesh::Letters pageLetters(const Shape& text, int pixelSize)
{
    Mesh::Letters letters;
    host::letters(text.text, text.face, pixelSize, &letters);
    return letters;
}

BrowserStore storeFor(const PageBundle& bundle, std::string_view address)
{
    if (bundle.kind == PageKind::Preview)
        host::storeInMemory();
    const std::string sitePrefix = "weaver-shadow/";
    BrowserStore site{sitePrefix};
    return BrowserStore{sitePrefix + storageKeyOf(bundle, address, site) + '/'};
}

} // namespace

std::optional<Page>& thePage()
{
    static std::optional<Page> page;
    return page;
}

Page::Page(const PageBundle& bundle, std::string_view address)
    : PlayController(browserTypesetter(), pageTime),
      m_store(storeFor(bundle, address)),
      m_levels(bundle.files),
      m_game(m_store, m_levels, *this, *this),
      m_list(browserTypesetter()),
      m_mesh(pageLetters)
{
    Edition edition{.trial = bundle.kind == PageKind::Preview};
    if (bundle.kind != PageKind::Game)
        edition.only = m_levels.shippedFolder() / kPagePackFolder;
    m_game.start(std::move(edition));
}

void Page::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    if (!active)
        leaveWindow();
    setFocused(m_active && !m_card);
}

void Page::finishEvent()
{
    if (std::exchange(m_pauseAsked, false))
        m_game.pauseRequested();
    if (std::exchange(m_hintAsked, false))
        m_game.hintRequested();
    m_narrator.follow(*this);
}

const Mesh& Page::meshOfFrame(double ratio)
{
    m_mesh.clear();
    const Viewport viewport = drawLevel(m_list, ratio);
    m_mesh.add(m_list, viewport);
    drawOverlay(m_list);
    m_mesh.add(m_list, {{}, ratio});
    return m_mesh;
}

const Mesh& Page::meshOfPicture(const Card::Picture& picture, double height)
{
    m_list.begin(picture.view);
    picture.draw(m_list);
    m_mesh.clear();
    m_mesh.add(m_list, {picture.view.topLeft(), height / picture.view.height});
    return m_mesh;
}

std::string Page::nameOfKey(Key key) const
{
    return browserKeyLabel(key);
}

void Page::onPauseRequested()
{
    // The card comes afterwards, so that the press that pauses is not also given to it.
    setPaused(true);
    m_pauseAsked = true;
}

void Page::onPadCommand(PadCommand command)
{
    if (m_card && m_active)
        host::commandCard(static_cast<int>(command));
}

void Page::onKeepAwake(bool awake)
{
    host::keepAwake(awake);
}

void Page::onChanged()
{
    host::requestFrame();
}

void Page::showCard(const Card* card)
{
    m_card.reset();
    if (card != nullptr)
        m_card.emplace(*card);
    host::showCard(m_card ? std::string_view{m_card->json} : "null", hasRun());
    setFocused(m_active && !m_card);
}

void Page::refreshCard(const Card& card)
{
    host::refreshCard(m_card->stateJson(card));
}

void Page::sound(SoundCue cue, int volume)
{
    host::sound(static_cast<int>(cue), volume);
}

void Page::setTitle(const std::string& title)
{
    host::setTitle(title);
}

bool Page::fillsScreen() const
{
    return host::fillsScreen();
}

void Page::fillScreen(bool fill)
{
    host::fillScreen(fill);
}

void Page::chooseFile()
{
    host::chooseFiles();
}

void Page::log(const std::string& message)
{
    host::log(message);
}

std::string Page::timeStamp() const
{
    return *host::takeText(host::timeStamp());
}

std::string Page::licences() const
{
    return *host::takeText(host::licences());
}

bool Page::prefersReducedMotion() const
{
    return host::prefersReducedMotion();
}

} // namespace weaver
