// The lobby's page around its tabs, and its way into each battle.
#include "lobby.h"

#include "app/openers.h"
#include "app/tournament_board.h"
#include "base/text.h"
#include "base/utf8.h"
#include "room_chat.h"
#include "room_words.h"

enum {
    BUTTON_ROW = 33,
    ROOMY_CHAT_DOTS = 4 * DOTS,
    INTERFACE_CHECK_MS = 3000, // a cable may be plugged in while the host waits
};

static void open_battle(Lobby *lobby) {
    App *app = lobby->app;
    lobby->matches_shown = lobby->view->match_count;
    lobby->chat_heard = lobby->view->chat_count;
    lobby->automatic = false;
    lobby->wanted_watch = NONE;
    lobby->dialog = LOBBY_NO_DIALOG;
    battle_link_open(&lobby->link, app);
}

static void update(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = lobby->view;
    lobby_follow_mods(lobby);
    if (view->match_count != lobby->matches_shown) {
        open_battle(lobby);
        return;
    }
    if (view->stage == ROOM_CLOSED) {
        if (app->options.stop_tick != NONE) {
            app_fail(app, view->reason.text);
        } else {
            app_alert(app,
                      view->failure == NET_HOST_LEFT ? "The room has closed"
                                                     : "You are out of the room",
                      view->reason.text);
        }
        app_leave_room(app);
        app_pop(app);
        return;
    }
    lobby_follow_notices(lobby, false);
    lobby_watch_once_standing(lobby);
    if (view->chat_count != lobby->chat_heard) {
        lobby->chat_heard = view->chat_count;
        mixer_play_cue(app->mixer, CUE_NOTICE);
    }
    if (view->is_host && app->now_ms >= lobby->interfaces_ms) {
        lobby->interface_count = udp_interfaces(lobby->interfaces);
        lobby->interfaces_ms = app->now_ms + INTERFACE_CHECK_MS;
    }
}

static bool underneath(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL || lobby->view->stage == ROOM_CLOSED) {
        return false;
    }
    lobby_follow_mods(lobby);
    if (lobby->view->match_count == lobby->matches_shown || !room_is_in_own_match(lobby->view)) {
        return lobby_follow_notices(lobby, true);
    }
    if (!app_has_unsaved_work(app)) {
        return true;
    }
    // A deck that is half built waits under the match.
    open_battle(lobby);
    return false;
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

static bool holds_quit(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL || app->options.stop_tick != NONE || lobby->dialog == LOBBY_QUITTING) {
        return false;
    }
    const RoomView *view = lobby->view;
    if (!view->is_host ||
        (room_matches_live(view) == 0 && view->tournament.stage != TOURNAMENT_RUNNING)) {
        return false;
    }
    lobby->dialog = LOBBY_QUITTING;
    return true;
}

static void list_tabs(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    const Message table = message_of("Table %d", (int)view->state.table + 1);
    const Message people = message_of("Players (%d)", (int)room_headcount(view).players);
    const char *const names[] = {view->seats != 0 ? "Your table" : table.text, "Hall", people.text,
                                 "Tournament"};
    static const char *const tips[] = {
        "More friends? The other tabs have more tables, a queue and tournaments.",
        "Every table of this room.", "Everyone in this room.",
        "The format, and the bracket or standings."};
    int32_t tab = (int32_t)lobby->tab;
    ui_tabs(ui, lobby_rows(LOBBY_TABS_ROW, LOBBY_TOP_ROW), &tab, names, COUNT_OF(names));
    ui_tip(ui, tips[tab]);
    lobby->tab = (LobbyTab)tab;
}

static int32_t list_tab(Lobby *lobby, Ui *ui) {
    switch (lobby->tab) {
    case TAB_HALL:
        return hall_list_tables(lobby, ui);
    case TAB_PLAYERS:
        return hall_list_people(lobby, ui);
    case TAB_TOURNAMENT:
        return hall_list_tournament(lobby, ui);
    case TAB_TABLE:
        break;
    }
    return lobby_list_table(lobby, ui);
}

// Returns true if the right one is to hold the chat, for which the page has little room.
static bool draw_wings(const Lobby *lobby, Ui *ui, int32_t spare_dots) {
    const RoomView *view = lobby->view;
    const ViewOptions options = app_view_options(lobby->app);
    const Box left = canvas_wing(ui_canvas(ui), WING_LEFT);
    const Box right = canvas_wing(ui_canvas(ui), WING_RIGHT);
    if (box_is_empty(right) || lobby->tab == TAB_TABLE) {
        return !box_is_empty(right);
    }
    hall_draw_scores(ui_canvas(ui), ui_wing_page(ui, left, "Matches won and lost"), view, options);
    if (spare_dots < ROOMY_CHAT_DOTS) {
        return true;
    }
    if (lobby->tab != TAB_HALL) {
        hall_draw_tables_wing(lobby, ui, right);
    } else if (view->tournament.stage >= TOURNAMENT_RUNNING) {
        tournament_draw_board(ui_canvas(ui), ui_wing_page(ui, right, "Tournament"), view, options);
    }
    return false;
}

static void list_chat(Lobby *lobby, Ui *ui, int32_t top) {
    const Box entry = lobby_rows(LOBBY_CHAT_ROW, LOBBY_STATUS_ROW);
    Box log = {entry.x, top, entry.width, entry.y - top};
    if (draw_wings(lobby, ui, log.height)) {
        log = ui_wing_page(ui, canvas_wing(ui_canvas(ui), WING_RIGHT), "Chat");
        log.height = (BUTTON_ROW + 2) * DOTS - log.y;
    }
    if (log.height >= DOTS) {
        room_chat_draw_panel(lobby->app, lobby->view, ui, log);
    }
    if (top <= entry.y) {
        room_chat_list_entry(lobby->app, ui, entry, lobby->message);
    }
}

static void draw_status(const Lobby *lobby, Canvas *canvas) {
    const int32_t players = lobby->automatic ? lobby->app->options.players : 0;
    const RoomView *view = lobby->view;
    RoomWait wait = room_status(view, view->is_host ? players : 0);
    if (lobby->tab != TAB_TABLE && view->seats != 0 && view->state.starts_in_ms > 0 &&
        !wait.is_trouble) {
        wait.text =
            message_of("Your match at table %d starts within %s.", (int)view->state.table + 1,
                       clock_text(view->state.starts_in_ms / 1000).text);
    }
    const Box line = lobby_rows(LOBBY_STATUS_ROW, BUTTON_ROW);
    if (wait.is_trouble) {
        canvas_fill(canvas, line, colour_fade(THEME_WARNING, 20));
    }
    canvas_label_sized(canvas, line, ALIGN_CENTRE,
                       utf8_length(wait.text.text) > UI_WIDTH ? SMALL_TEXT : DOTS,
                       wait.is_trouble ? THEME_WARNING : THEME_GOLD, wait.text.text);
}

static void list_builder_button(Lobby *lobby, Ui *ui) {
    const bool waits = lobby_awaits_cards(lobby);
    if (ui_button_as(ui, box_text(UI_MARGIN, BUTTON_ROW, 15, 2), "Build a deck",
                     waits ? BUTTON_DISABLED : BUTTON_PLAIN)) {
        room_client_set_ready(lobby->client, false);
        app_open(lobby->app, (Route){.to = ROUTE_DECKS});
    }
    if (waits) {
        ui_tip(ui, LOBBY_AWAITS_CARDS);
    }
}

static void list_buttons(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    // A match that starts by itself must not start behind the builder.
    if (view->people > 0 && !lobby->automatic) {
        list_builder_button(lobby, ui);
    }
    lobby_list_next_move(lobby, ui, box_text(17, BUTTON_ROW, 22, 2));
    if (ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), view->is_owner ? "Options" : "Leave")) {
        lobby->dialog = view->is_owner ? LOBBY_OPTIONS : LOBBY_LEAVING;
    }
    ui_tip(ui, view->is_owner ? "A password, spectators and the input delay."
                              : "The room stays open for the others.");
}

static void list_dialog(Lobby *lobby, Ui *ui) {
    switch (lobby->dialog) {
    case LOBBY_SEAT_MENU:
        lobby_list_seat_menu(lobby, ui);
        break;
    case LOBBY_MEMBER_MENU:
        hall_list_member_menu(lobby, ui);
        break;
    case LOBBY_SECOND_PLAYER:
        lobby_list_second_player(lobby, ui);
        break;
    case LOBBY_OPTIONS:
        lobby_list_options(lobby, ui);
        break;
    case LOBBY_BAN_PICKER:
        lobby_list_ban_picker(lobby, ui);
        break;
    case LOBBY_MODS:
        lobby_list_mods(lobby, ui);
        break;
    case LOBBY_LEAVING:
    case LOBBY_QUITTING:
    case LOBBY_STANDING_TO_WATCH:
    case LOBBY_WITHDRAWING:
    case LOBBY_STOPPING:
        lobby_list_question(lobby, ui);
        break;
    case LOBBY_CHAMPION:
        break;
    case LOBBY_NO_DIALOG:
        if (lobby->told.challenger != NONE && !lobby->told.answered) {
            lobby_list_challenge(lobby, ui);
        } else {
            invite_list_failure(lobby->app, &lobby->invite, ui);
        }
        break;
    }
}

static void go_back(Lobby *lobby) {
    const LobbyTab home = lobby_home_tab(lobby->view);
    if (lobby->tab != home) {
        lobby->tab = home;
    } else {
        lobby->dialog = LOBBY_LEAVING;
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = lobby->view;
    if (lobby->dialog == LOBBY_CHAMPION) {
        hall_list_champion(lobby, ui);
        return;
    }
    if (ui_page(ui, view->is_owner ? "Your room" : "Lobby")) {
        go_back(lobby);
    }
    if (view->state.settings.party) {
        list_tabs(lobby, ui);
    }
    list_chat(lobby, ui, list_tab(lobby, ui));
    draw_status(lobby, ui_canvas(ui));
    list_buttons(lobby, ui);
    lobby_list_mods_button(lobby, ui);
    list_dialog(lobby, ui);
}

static void leave(App *app, void *state) {
    (void)app;
    lobby_close_mods(state);
}

void lobby_open(App *app, bool automatic) {
    static const Screen screen = {.name = "lobby",
                                  .state_size = sizeof(Lobby),
                                  .enter = update,
                                  .resume = resume,
                                  .leave = leave,
                                  .holds_quit = holds_quit,
                                  .update = update,
                                  .underneath = underneath,
                                  .widgets = list_widgets};
    Lobby *lobby = app_push(app, &screen);
    if (lobby == NULL) {
        app_leave_room(app);
        return;
    }
    *lobby = (Lobby){.app = app,
                     .client = online_client(app->online),
                     .view = online_view(app->online),
                     .automatic = automatic,
                     .wanted_watch = NONE,
                     .bot_level = BOT_NORMAL,
                     .deck_mode = NONE};
    lobby_start_notices(lobby);
    // A room that is rejoined has its own password, whatever this run's flags say.
    if (app->options.password != NULL && lobby->view->match_count == 0) {
        utf8_copy_clean(lobby->password, sizeof lobby->password, app->options.password);
    }
}
