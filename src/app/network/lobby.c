// The lobby's page, from top to bottom, and its way into each battle.
#include "lobby.h"

#include "app/openers.h"
#include "base/utf8.h"
#include "room_words.h"

enum {
    SEATS_ROW = UI_PAGE_TOP,
    LINK_ROW = 11,
    MATCH_ROW = 14,
    DECK_ROW = 18,
    CHAT_ROW = 24,
    WAIT_ROW = 32,
    BUTTON_ROW = 33,
    INTERFACE_CHECK_MS = 3000, // a cable may be plugged in while the host waits
};

static Box rows_between(int32_t first, int32_t end) {
    return box_text(UI_MARGIN, first, UI_WIDTH, end - first);
}

void lobby_abandon(App *app) {
    online_leave(app->online);
    app->online = NULL;
}

static void open_battle(Lobby *lobby) {
    App *app = lobby->app;
    lobby->matches_shown = lobby->view->match_count;
    lobby->chat_heard = lobby->view->chat_count;
    lobby->automatic = false;
    lobby->dialog = LOBBY_NO_DIALOG;
    app_open(app, (Route){.to = ROUTE_ROOM_BATTLE,
                          .dealt = {online_runner(app->online), lobby_battle_room(lobby)}});
}

static void update(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = lobby->view;
    if (view->match_count != lobby->matches_shown) {
        open_battle(lobby);
        return;
    }
    if (view->stage == ROOM_CLOSED) {
        if (app->options.stop_tick != NONE) {
            app_fail(app, view->reason.text);
        } else {
            app_alert(app, "The game is over", view->reason.text);
        }
        lobby_abandon(app);
        app_pop(app);
        return;
    }
    lobby_follow_mode(lobby);
    if (view->chat_count != lobby->chat_heard) {
        lobby->chat_heard = view->chat_count;
        mixer_play_cue(app->mixer, CUE_NOTICE);
    }
    if (view->is_host && app->now_ms >= lobby->interfaces_ms) {
        lobby->interface_count = udp_interfaces(lobby->interfaces);
        lobby->interfaces_ms = app->now_ms + INTERFACE_CHECK_MS;
    }
}

static void resume(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        app_pop(app);
        return;
    }
    lobby->deck_mode = NONE; // the builder may have changed the decks
    // A spectator may have sat out a whole match on another screen.
    if (lobby->view->stage != ROOM_PLAYING) {
        lobby->matches_shown = lobby->view->match_count;
    }
    update(app, lobby);
}

static void draw_settings(const Lobby *lobby, Ui *ui, Box box) {
    const RoomState *state = &lobby->view->state;
    const Message watching = message_of(" · %d watching", (int)state->spectators);
    ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "Delay %d ticks%s%s", (int)state->settings.delay,
             state->settings.locked ? " · Password" : "",
             state->spectators > 0 ? watching.text : "");
}

// The addresses are of use for as long as anyone can still come in to play.
static void list_link(Lobby *lobby, Ui *ui) {
    if (lobby->view->is_host && room_seats_with(lobby->view, OCCUPANT_NONE) != 0) {
        const Box rest =
            invite_list_strip(lobby->app, &lobby->invite, ui, rows_between(LINK_ROW, MATCH_ROW));
        if (!box_is_empty(rest)) {
            lobby_list_addresses(lobby, ui, rest);
        }
    } else {
        draw_settings(lobby, ui, rows_between(LINK_ROW, MATCH_ROW));
    }
}

static void draw_match(const RoomView *view, Ui *ui, Box box) {
    const Box row = {box.x, box.y, box.width, 2 * DOTS};
    ui_panel(ui, box_inset(box, 2 * LINE_DOTS));
    ui_label(ui, box_moved(row, 0, DOTS / 3), ALIGN_CENTRE, THEME_TEXT, "%s in %s",
             view->state.settings.mode, view->state.settings.arena);
    ui_label(ui, box_moved(row, 0, DOTS * 5 / 3), ALIGN_CENTRE,
             view->custom_rules ? THEME_WARNING : THEME_MUTED, "%s",
             view->custom_rules ? "The host plays with custom rules." : "The standard rules");
}

// A guest has a host's custom arena only once the match is dealt.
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

// With a wing to hold the chat, the arena takes its place.
static void list_chat(Lobby *lobby, Ui *ui) {
    const Box wing = canvas_wing(ui_canvas(ui), WING_RIGHT);
    const Box entry = rows_between(WAIT_ROW - 2, WAIT_ROW);
    Box log = rows_between(CHAT_ROW, WAIT_ROW - 2);
    if (!box_is_empty(wing)) {
        draw_map(lobby, ui, box_inset(log, DOTS / 4));
        log = ui_wing_page(ui, wing, "Chat");
        log.height = BUTTON_ROW * DOTS + 2 * DOTS - log.y;
    }
    lobby_list_chat(lobby, ui, log, entry);
}

static void draw_wait(const Lobby *lobby, Ui *ui) {
    const int32_t players = lobby->automatic ? lobby->app->options.players : 0;
    const RoomWait wait = room_wait(lobby->view, lobby->view->is_host ? players : 0);
    ui_label(ui, rows_between(WAIT_ROW, BUTTON_ROW), ALIGN_CENTRE,
             wait.is_trouble ? THEME_WARNING : THEME_GOLD, "%s", wait.text.text);
}

static void list_ready(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    if (view->seats == 0 || lobby->automatic) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%s",
                 view->seats == 0 ? "" : "It starts by itself");
        return;
    }
    ui_focus_first(ui);
    const char *ready = view->second != 0 ? "We are ready" : "I am ready";
    if (ui_button_as(ui, box, view->ready ? "Wait, not yet" : ready,
                     view->ready ? BUTTON_PLAIN : BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START)) {
        room_client_set_ready(lobby->client, !view->ready);
    }
    ui_tip(ui, "Everyone is asked again if seats or mode change.");
}

static void list_buttons(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    // A match that starts by itself must not start behind the builder.
    if (view->people > 0 && !lobby->automatic &&
        ui_button(ui, box_text(UI_MARGIN, BUTTON_ROW, 15, 2), "Build a deck")) {
        room_client_set_ready(lobby->client, false);
        app_open(lobby->app, (Route){.to = ROUTE_DECKS});
    }
    list_ready(lobby, ui, box_text(17, BUTTON_ROW, 22, 2));
    if (ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), view->is_host ? "Options" : "Leave")) {
        lobby->dialog = view->is_host ? LOBBY_OPTIONS : LOBBY_LEAVING;
    }
    ui_tip(ui, view->is_host ? "A password, spectators and the input delay."
                             : "The game stays open for the others.");
}

// Asks first if it would turn anyone out.
static void list_leaving(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    const SeatSet guests = room_seats_with(view, OCCUPANT_PERSON) & (SeatSet)~view->seats;
    Answer answer = ANSWER_YES;
    if (view->is_host && (guests != 0 || view->state.spectators > 0)) {
        answer =
            ui_ask(ui, "Close the game?", "It ends for everyone who is in it.", "Close it", "Stay");
    }
    lobby->dialog = answer == ANSWER_NONE ? LOBBY_LEAVING : LOBBY_NO_DIALOG;
    if (answer == ANSWER_YES) {
        lobby_abandon(lobby->app);
        app_pop(lobby->app);
    }
}

static void list_dialog(Lobby *lobby, Ui *ui) {
    switch (lobby->dialog) {
    case LOBBY_SEAT_MENU:
        lobby_list_seat_menu(lobby, ui);
        break;
    case LOBBY_SECOND_PLAYER:
        lobby_list_second_player(lobby, ui);
        break;
    case LOBBY_OPTIONS:
        lobby_list_options(lobby, ui);
        break;
    case LOBBY_LEAVING:
        list_leaving(lobby, ui);
        break;
    case LOBBY_NO_DIALOG:
        invite_list_failure(lobby->app, &lobby->invite, ui);
        break;
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = lobby->view;
    if (ui_page(ui, view->is_host ? "Your game" : "Lobby")) {
        lobby->dialog = LOBBY_LEAVING;
    }
    lobby_list_seats(lobby, ui, rows_between(SEATS_ROW, LINK_ROW));
    list_link(lobby, ui);
    if (view->is_host && !lobby->automatic) {
        lobby_list_match_choice(lobby, ui, rows_between(MATCH_ROW, DECK_ROW));
    } else {
        draw_match(view, ui, rows_between(MATCH_ROW, DECK_ROW));
    }
    lobby_list_decks(lobby, ui, rows_between(DECK_ROW, CHAT_ROW));
    list_chat(lobby, ui);
    draw_wait(lobby, ui);
    list_buttons(lobby, ui);
    list_dialog(lobby, ui);
}

void lobby_open(App *app, bool automatic) {
    static const Screen screen = {.name = "lobby",
                                  .state_size = sizeof(Lobby),
                                  .enter = update,
                                  .resume = resume,
                                  .update = update,
                                  .widgets = list_widgets};
    Lobby *lobby = app_push(app, &screen);
    if (lobby == NULL) {
        lobby_abandon(app);
        return;
    }
    *lobby = (Lobby){.app = app,
                     .client = online_client(app->online),
                     .view = online_view(app->online),
                     .automatic = automatic,
                     .deck_mode = NONE};
    // A room that is rejoined has its own password, whatever this run's flags say.
    if (app->options.password != NULL && lobby->view->match_count == 0) {
        utf8_copy_clean(lobby->password, sizeof lobby->password, app->options.password);
    }
}
