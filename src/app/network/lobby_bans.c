// The cards that a table's players have banned, and the choice of one's own.
#include <string.h>

#include "base/utf8.h"
#include "board.h"
#include "lobby.h"
#include "room_words.h"

enum {
    BUTTON_DOTS = 15 * TEXT_DOTS,
    CARDS_ACROSS = 8,
    CARDS_DOWN = 9,
    PAGE_CARDS = CARDS_ACROSS * CARDS_DOWN,
    CARD_ROWS = 3,
    PICKER_COLUMNS = 52,
};

// The first seat of this machine's that has yet to ban, or NONE.
static int32_t seat_to_ban(const RoomView *view) {
    const RoomSettings *settings = &view->state.settings;
    for (int32_t seat = 0; seat < settings->seat_count; seat++) {
        if (seats_have(view->seats, seat) && view->state.seats[seat].ban[0] == '\0' &&
            settings->play.bans && settings->own_decks && !view->state.playing) {
            return seat;
        }
    }
    return NONE;
}

// Until the host's pack has come, a card of its own is known by its id alone.
static void draw_ban(const Lobby *lobby, Canvas *canvas, int32_t seat, Box box) {
    const App *app = lobby->app;
    const RoomSeat *place = &lobby->view->state.seats[seat];
    const int32_t card = rules_find_card(app->rules, place->ban);
    const TeamColours team = lobby_side_colours(lobby, seat_side(seat));
    const Box face = box_inset(box, 2 * LINE_DOTS);
    const Box line = {face.x + DOTS / 8, face.y, face.width - DOTS / 4, face.height / 2};
    const bool has_ban = place->ban[0] != '\0';
    canvas_fill(canvas, face, colour_mix(THEME_BACKGROUND, team.dark, has_ban ? 50 : 18));
    board_draw_name(canvas, line, ALIGN_CENTRE, SMALL_TEXT, team.light, place->name);
    canvas_label_sized(
        canvas, box_moved(line, 0, line.height - LINE_DOTS), ALIGN_CENTRE,
        line.width > 8 * DOTS ? DOTS : SMALL_TEXT, has_ban ? THEME_BAD : THEME_DISABLED,
        !has_ban
            ? "No ban"
            : message_of("× %s", card != NONE ? app->rules->cards[card].name : place->ban).text);
}

void lobby_list_bans(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    const int32_t count = view->state.settings.seat_count;
    const bool may_ban = seat_to_ban(view) != NONE;
    if (ui_button_as(ui, (Box){box.x, box.y, BUTTON_DOTS, box.height}, "Ban a card",
                     may_ban ? BUTTON_DANGER : BUTTON_DISABLED)) {
        lobby->dialog = LOBBY_BAN_PICKER;
        lobby->ban_card = NONE;
    }
    ui_tip(ui, "Each player may ban one card, for both sides. It stands until the series is over.");
    const Box rest = {box.x + BUTTON_DOTS, box.y, box.width - BUTTON_DOTS, box.height};
    for (int32_t seat = 0; seat < count; seat++) {
        const int32_t place = (int32_t)seat_side(seat) * count / SIDE_COUNT + seat / SIDE_COUNT;
        draw_ban(lobby, ui_canvas(ui), seat, lobby_share(rest, place, count));
    }
}

// The mode's cards, the cheapest first.
static int32_t find_cards(const Lobby *lobby, int32_t cards[MAX_CARDS]) {
    const Rules *rules = lobby->app->rules;
    const Mode *mode = &rules->modes[max_i32(lobby->deck_mode, 0)];
    int32_t count = 0;
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (mode_has_card(mode, &rules->cards[card])) {
            int32_t at = count++;
            for (; at > 0 && rules->cards[cards[at - 1]].cost > rules->cards[card].cost; at--) {
                cards[at] = cards[at - 1];
            }
            cards[at] = card;
        }
    }
    return count;
}

static bool is_banned(const RoomView *view, const Card *card) {
    bool banned = false;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        banned |= strcmp(view->state.seats[seat].ban, card->id) == 0;
    }
    return banned;
}

static bool is_in_deck(const Lobby *lobby, int32_t seat, int32_t card) {
    const Deck *deck = &lobby->decks[seats_have(lobby->view->second, seat) ? 1 : 0].deck;
    bool found = false;
    for (int32_t i = 0; i < deck->count; i++) {
        found |= deck->cards[i] == card;
    }
    return found;
}

static void list_card(Lobby *lobby, Ui *ui, Box box, int32_t seat, int32_t card) {
    const App *app = lobby->app;
    const bool banned = is_banned(lobby->view, &app->rules->cards[card]);
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Box face = box_inset(box, LINE_DOTS);
    ui_tip(ui, banned ? "It is banned already." : app->rules->cards[card].about);
    card_draw_face(ui_canvas(ui), face, app->rules, app->art, card,
                   (CardLook){.selected = spot.lit, .hovered = spot.hovered, .greyed = banned});
    if (banned || is_in_deck(lobby, seat, card)) {
        canvas_label(ui_canvas(ui), (Box){face.x + 2 * LINE_DOTS, face.y, DOTS, DOTS}, ALIGN_LEFT,
                     banned ? THEME_BAD : THEME_GOOD, banned ? "×" : "√");
    }
    if (spot.pressed && !banned) {
        lobby->ban_card = card;
    }
}

static void list_confirmation(Lobby *lobby, Ui *ui, int32_t seat) {
    const Card *card = &lobby->app->rules->cards[lobby->ban_card];
    const Message text = message_of(
        "%sA deck that holds it gets a similar card in its place. You cannot take the ban back.",
        is_in_deck(lobby, seat, lobby->ban_card) ? "It is in your own deck. " : "");
    const Answer answer =
        ui_ask(ui, message_of("Ban %s?", card->name).text, text.text, "Ban it", "Another");
    if (answer == ANSWER_YES) {
        RoomRequest request = {.kind = REQUEST_BAN, .seat = seat};
        utf8_copy_clean(request.card_id, sizeof request.card_id, card->id);
        lobby_request(lobby, request);
        lobby->focus_ready = true;
        lobby->dialog = LOBBY_NO_DIALOG;
    } else if (answer == ANSWER_NO) {
        lobby->ban_card = NONE;
    }
}

void lobby_list_ban_picker(Lobby *lobby, Ui *ui) {
    const int32_t seat = seat_to_ban(lobby->view);
    if (seat == NONE) {
        lobby->dialog = LOBBY_NO_DIALOG;
        return;
    }
    int32_t cards[MAX_CARDS];
    const int32_t count = find_cards(lobby, cards);
    const int32_t pages = max_i32((count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
    const int32_t rows = min_i32((count + CARDS_ACROSS - 1) / CARDS_ACROSS, CARDS_DOWN) * CARD_ROWS;
    const Message title = message_of("%s bans a card", lobby->view->state.seats[seat].name);
    const Box inside = ui_dialog(ui, title.text, PICKER_COLUMNS, rows + 2);
    const int32_t first = lobby->ban_page % pages * PAGE_CARDS;
    for (int32_t i = 0; i < min_i32(count - first, PAGE_CARDS); i++) {
        const Box row = {inside.x, inside.y + i / CARDS_ACROSS * CARD_ROWS * DOTS - DOTS / 2,
                         inside.width, CARD_ROWS * DOTS};
        list_card(lobby, ui, lobby_share(row, i % CARDS_ACROSS, CARDS_ACROSS), seat,
                  cards[first + i]);
    }
    const Box foot = {inside.x, inside.y + rows * DOTS, inside.width, 2 * DOTS};
    ui_label(ui, lobby_share(foot, 0, 3), ALIGN_CENTRE, THEME_GOOD, "√ In your deck");
    if (pages > 1 && ui_button(ui, lobby_share(foot, 1, 3), "More cards")) {
        lobby->ban_page = (lobby->ban_page + 1) % pages;
    }
    if (ui_button(ui, lobby_share(foot, 2, 3), "Cancel") || ui_back(ui)) {
        lobby->dialog = LOBBY_NO_DIALOG;
    } else if (lobby->ban_card != NONE) {
        list_confirmation(lobby, ui, seat);
    }
}
