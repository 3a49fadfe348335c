// The lobby's first tab, from top to bottom: the table at which the player sits, or last looked.
#include "app/tournament_board.h"
#include "base/text.h"
#include "lobby.h"
#include "room_words.h"
#include "view/arena_map.h"

enum {
    LINK_ROW = 12,
    MATCH_ROW = 15,
    DECK_ROW = 19,
    BANS_ROW = 25,
    URGENT_MS = 10000,
};

static void draw_call(const RoomView *view, Ui *ui, Box box) {
    const RoomState *state = &view->state;
    const Box line = {box.x + TEXT_DOTS / 2, box.y + DOTS / 2, box.width - TEXT_DOTS, DOTS};
    const Colour colour = state->starts_in_ms <= URGENT_MS ? THEME_WARNING : THEME_GOOD;
    const bool counts = state->starts_in_ms > 0 && room_seats_with(view, OCCUPANT_PERSON) != 0;
    ui_label(ui, line, ALIGN_LEFT, THEME_GOLD, "%s · table %d",
             tournament_round_name(&view->tournament, state->pairing).text, (int)state->table + 1);
    if (counts) {
        ui_label(ui, line, ALIGN_RIGHT, colour, "Starts within %s",
                 clock_text(state->starts_in_ms / 1000).text);
        ui_progress(ui, (Box){line.x, line.y + 4 * DOTS / 3, line.width, DOTS / 3},
                    state->starts_in_ms, READY_WITHIN_MS, colour);
    }
}

static void list_delay(const Lobby *lobby, Ui *ui, Box box) {
    const RoomState *state = &lobby->view->state;
    const Message watching = message_of(" · %d watching", (int)state->spectators);
    const Box line = {box.x, box.y, box.width, DOTS};
    ui_label(ui, box_moved(line, 0, DOTS / 12), ALIGN_CENTRE, THEME_MUTED, "Cards land in %s%s%s",
             lobby_word_delay(state->settings.delay).text,
             state->settings.locked ? " · Password" : "",
             state->spectators > 0 ? watching.text : "");
    lobby_list_ping_offer(
        lobby, ui,
        (Box){box.x + box.width / 8, box.y + DOTS + DOTS / 6, box.width * 3 / 4, 5 * DOTS / 3});
}

// The way in is of most use while a seat here is empty. A party has it in its hall too.
static void list_link(Lobby *lobby, Ui *ui) {
    const Box box = lobby_rows(LINK_ROW, MATCH_ROW);
    if (lobby->view->state.pairing != NONE) {
        draw_call(lobby->view, ui, box);
    } else if (lobby_has_way_in(lobby) && room_seats_with(lobby->view, OCCUPANT_NONE) != 0) {
        lobby_list_way_in(lobby, ui, box);
    } else {
        list_delay(lobby, ui, box);
    }
}

// A guest has a host's custom arena only once its pack has come.
static void draw_map(const Lobby *lobby, Ui *ui, Box box) {
    const App *app = lobby->app;
    const RoomView *view = lobby->view;
    const bool is_known = view->state.settings.rules_hash == app->content->rules_hash;
    const int32_t arena = rules_find_arena(app->rules, view->state.settings.arena_id);
    if (is_known && arena != NONE) {
        arena_draw_map(ui_canvas(ui), box, app->rules, app->art, arena,
                       app_view_options(app).colour_blind);
    }
}

int32_t lobby_list_table(Lobby *lobby, Ui *ui) {
    const RoomSettings *settings = &lobby->view->state.settings;
    const bool has_bans = settings->play.bans && settings->own_decks;
    const int32_t end = has_bans ? BANS_ROW + 2 : BANS_ROW;
    lobby_list_seats(lobby, ui, lobby_rows(LOBBY_TOP_ROW, LINK_ROW));
    list_link(lobby, ui);
    lobby_list_match(lobby, ui, lobby_rows(MATCH_ROW, DECK_ROW));
    lobby_list_decks(lobby, ui, lobby_rows(DECK_ROW, BANS_ROW));
    if (has_bans) {
        lobby_list_bans(lobby, ui, lobby_rows(BANS_ROW, end));
    }
    // With a wing to hold the chat, the arena takes its place.
    if (!box_is_empty(canvas_wing(ui_canvas(ui), WING_RIGHT))) {
        draw_map(lobby, ui, box_inset(lobby_rows(end, LOBBY_CHAT_ROW), DOTS / 4));
    }
    return end * DOTS;
}
