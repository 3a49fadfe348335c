#include "lobby.h"

#include <stdio.h>
#include <string.h>

#include "app/deck_report.h"
#include "app/openers.h"
#include "base/utf8.h"
#include "view/card_face.h"

enum {
    SEAT_COLUMNS = 24,
    ADDRESS_ROW = 6,
    TERMS_ROW = 9,
    DECK_ROW = 13,
    CHAT_ROW = 19,
    BUTTON_ROW = 33,
    INTERFACE_CHECK_MS = 3000, // a cable may be plugged in while the host waits
};

void lobby_abandon(App *app) {
    online_leave(app->online);
    app->online = NULL;
}

ModeChoice room_choice(const App *app) {
    const RoomSettings *settings = &online_view(app->online)->state.settings;
    return mode_choice_named(app->rules, settings->mode_id, settings->arena_id);
}

static void send_deck(App *app, const Lobby *lobby) {
    char ids[DECK_IDS_SIZE];
    deck_to_ids(app->rules, &lobby->deck.deck, ids);
    room_client_set_person(online_client(app->online), 0, (RoomPerson){.deck = ids});
}

// A host's custom mode is unknown here; its cards are most likely those of the first.
static void follow_mode(App *app, Lobby *lobby, const RoomView *view) {
    const int32_t mode = max_i32(rules_find_mode(app->rules, view->state.settings.mode_id), 0);
    if (mode != lobby->deck_mode && view->state.settings.own_decks && view->seats != 0) {
        lobby->deck_mode = mode;
        lobby->deck = deck_choice_current(app, mode);
        send_deck(app, lobby);
    }
}

static void update(App *app, void *state) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = online_view(app->online);
    if (view->match_count != lobby->matches_shown) {
        lobby->matches_shown = view->match_count;
        app_open(app, (Route){.to = ROUTE_ROOM_BATTLE,
                              .dealt = {online_runner(app->online), &lobby_battle_room}});
        return;
    }
    if (view->stage == ROOM_CLOSED) {
        app_fail(app, view->reason.text);
        lobby_abandon(app);
        app_pop(app);
        return;
    }
    follow_mode(app, lobby, view);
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
    const RoomView *view = online_view(app->online);
    lobby->automatic = false;
    lobby->deck_mode = NONE;
    if (view->stage != ROOM_PLAYING) {
        lobby->matches_shown = view->match_count;
    }
    update(app, lobby);
}

static void draw_seat(const App *app, Ui *ui, const RoomView *view, int32_t seat, Box box) {
    static const char *const dots[] = {"   ", ".  ", ".. ", "..."};
    const RoomSeat *player = &view->state.seats[seat];
    const bool friendly = seat == max_i32(seats_first(view->seats), 0);
    const TeamColours team = theme_team(friendly, app_view_options(app).colour_blind);
    const Box top = {box.x + TEXT_DOTS, box.y + DOTS / 3, box.width - DOTS, DOTS};
    const Box bottom = box_moved(top, 0, DOTS + DOTS / 6);
    canvas_fill(ui_canvas(ui), box,
                player->occupant != OCCUPANT_NONE ? colour_scale(team.dark, 55) : THEME_PANEL);
    canvas_frame(ui_canvas(ui), box, LINE_DOTS,
                 player->occupant != OCCUPANT_NONE ? team.body : THEME_RAISED);
    if (player->occupant == OCCUPANT_NONE) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "Waiting%s",
                 dots[app->now_ms / 400 % COUNT_OF(dots)]);
        return;
    }
    ui_label(ui, top, ALIGN_CENTRE, team.light, "%s", player->name);
    ui_label(ui, bottom, ALIGN_CENTRE, player->ready ? THEME_GOOD : THEME_MUTED, "%s",
             player->ready ? "Ready" : "Not ready");
}

static void draw_seats(const App *app, Ui *ui, const RoomView *view) {
    const int32_t own = max_i32(seats_first(view->seats), 0);
    const Box left = box_inset(box_text(UI_MARGIN, UI_PAGE_TOP, SEAT_COLUMNS - 1, 3), 8);
    draw_seat(app, ui, view, own, left);
    draw_seat(app, ui, view, 1 - own,
              box_moved(left, (UI_WIDTH - SEAT_COLUMNS + 1) * TEXT_DOTS, 0));
    const Box middle = box_text(0, UI_PAGE_TOP, TEXT_COLUMNS, 3);
    const int32_t wins[] = {view->state.seats[own].wins, view->state.seats[1 - own].wins};
    if (wins[0] + wins[1] + view->state.draws > 0) {
        ui_label(ui, middle, ALIGN_CENTRE, THEME_GOLD, "%d-%d", (int)wins[0], (int)wins[1]);
    } else {
        ui_label(ui, middle, ALIGN_CENTRE, THEME_GOLD, "vs");
    }
}

static void draw_terms(Ui *ui, const RoomView *view) {
    const Box row = box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 2);
    ui_panel(ui, box_inset(box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 4), 8));
    ui_label(ui, box_moved(row, 0, DOTS / 3), ALIGN_CENTRE, THEME_TEXT, "%s in %s",
             view->state.settings.mode, view->state.settings.arena);
    ui_label(ui, box_moved(row, 0, DOTS * 5 / 3), ALIGN_CENTRE,
             view->custom_rules ? THEME_WARNING : THEME_MUTED, "%s",
             view->custom_rules ? "The host plays with custom rules." : "The standard rules");
}

static void draw_link(Ui *ui, const RoomView *view, Box box) {
    char ping[32] = "";
    char watching[32] = "";
    if (view->ping_ms != NONE) {
        snprintf(ping, sizeof ping, "Ping %d ms · ", (int)view->ping_ms);
    }
    if (view->state.spectators > 0) {
        snprintf(watching, sizeof watching, " · %d watching", (int)view->state.spectators);
    }
    ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%sDelay %d ticks%s%s", ping,
             (int)view->state.settings.delay, view->state.settings.locked ? " · Password" : "",
             watching);
}

static void list_deck(App *app, Lobby *lobby, Ui *ui, const RoomView *view) {
    const Box box = box_text(UI_MARGIN, DECK_ROW, UI_WIDTH, 5);
    if (view->seats == 0 || !view->state.settings.own_decks || lobby->deck_mode == NONE) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%s",
                 view->seats == 0 ? "You are watching. The match opens when it starts."
                                  : "This mode deals the cards.");
        return;
    }
    if (deck_choice_widget(app, ui, box, "Your deck", lobby->deck_mode, &lobby->deck)) {
        deck_choice_keep(app, &lobby->deck);
        send_deck(app, lobby);
    }
    const Box wing = canvas_wing(ui_canvas(ui), WING_LEFT);
    if (!box_is_empty(wing) && lobby->deck.deck.count > 0) {
        deck_report_draw(ui, wing, app->rules, lobby->deck.name, &lobby->deck.deck);
    }
    if (view->state.seats[seats_first(view->seats)].deck_replaced) {
        ui_label(ui, box_text(UI_MARGIN, DECK_ROW + 5, UI_WIDTH, 1), ALIGN_CENTRE, THEME_WARNING,
                 "The host lacks one of these: you get a random deck.");
    }
}

static void list_buttons(App *app, Lobby *lobby, Ui *ui, const RoomView *view) {
    RoomClient *client = online_client(app->online);
    const bool ready = view->ready;
    if (ui_button(ui, box_text(UI_MARGIN, BUTTON_ROW, 15, 2), "Build a deck")) {
        room_client_set_ready(client, false);
        app_open(app, (Route){.to = ROUTE_DECKS});
    }
    ui_focus_first(ui);
    if (ui_button_as(ui, box_text(17, BUTTON_ROW, 22, 2), ready ? "Wait, not yet" : "I am ready",
                     ready ? BUTTON_PLAIN : BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START)) {
        room_client_set_ready(client, !ready);
    }
    ui_tip(ui, "The match starts when you are both ready.");
    if (view->is_host) {
        lobby->showing_options |= ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), "Options");
        ui_tip(ui, "A password, spectators, the input delay, and removing a guest.");
    } else {
        lobby->leaving |= ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), "Leave");
    }
}

// A host's arena may be one that this data lacks, or has otherwise.
static void draw_map(const App *app, Ui *ui, const RoomView *view, Box box) {
    int32_t arena = view->is_host ? room_choice(app).arena : NONE;
    for (int32_t i = 0; i < app->rules->arena_count && arena == NONE && !view->custom_rules; i++) {
        arena = strcmp(app->rules->arenas[i].name, view->state.settings.arena) == 0 ? i : NONE;
    }
    if (arena != NONE) {
        arena_draw_map(ui_canvas(ui), box, app->rules, app->art, arena,
                       app_view_options(app).colour_blind);
    }
}

// With a wing to hold the chat, the arena takes its place.
static void list_chat(App *app, Lobby *lobby, Ui *ui, const RoomView *view) {
    const Box wing = canvas_wing(ui_canvas(ui), WING_RIGHT);
    Box box = box_text(UI_MARGIN, CHAT_ROW, UI_WIDTH, BUTTON_ROW - CHAT_ROW);
    Box log = {box.x, box.y, box.width, box.height - 2 * DOTS};
    box.y += log.height;
    box.height -= log.height;
    if (!box_is_empty(wing)) {
        draw_map(app, ui, view, box_inset(log, DOTS / 4));
        log = ui_wing_page(ui, wing, "Chat");
        log.height = box.y + box.height - log.y;
    }
    lobby_list_chat(app, lobby, ui, log, box);
}

static void list_match(App *app, Lobby *lobby, Ui *ui, const RoomView *view) {
    ModeChoice choice = room_choice(app);
    if (!view->is_host || lobby->automatic) {
        draw_terms(ui, view);
    } else if (mode_choice_widget(app, ui, box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 4), &choice)) {
        lobby_announce_match(app, choice,
                             view->state.settings.delay_from_ping ? NET_DELAY_FROM_PING
                                                                  : view->state.settings.delay);
    }
    if (lobby->automatic || view->stage == ROOM_LOADING) {
        ui_label(ui, box_text(UI_MARGIN, DECK_ROW + 2, UI_WIDTH, 2), ALIGN_CENTRE, THEME_MUTED,
                 "%s",
                 view->state.seats[1].occupant != OCCUPANT_NONE
                     ? "Starting the match"
                     : "The match starts when a guest has joined.");
        if (view->is_host) {
            draw_map(app, ui, view, box_text(UI_MARGIN, CHAT_ROW, UI_WIDTH, BUTTON_ROW - CHAT_ROW));
        }
        return;
    }
    list_deck(app, lobby, ui, view);
    list_chat(app, lobby, ui, view);
    if (view->seats != 0) {
        list_buttons(app, lobby, ui, view);
    }
}

// Asks first if it would turn an opponent out.
static void list_leaving(App *app, Lobby *lobby, Ui *ui, const RoomView *view) {
    Answer answer = ANSWER_YES;
    if (view->is_host && view->state.seats[1].occupant != OCCUPANT_NONE) {
        answer = ui_ask(ui, "Close the game?", "Your guest will be told that you have left.",
                        "Close it", "Stay");
    }
    lobby->leaving = answer == ANSWER_NONE;
    if (answer == ANSWER_YES) {
        lobby_abandon(app);
        app_pop(app);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Lobby *lobby = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = online_view(app->online);
    lobby->leaving |= ui_page(ui, view->is_host ? "Your game" : "Lobby");
    draw_seats(app, ui, view);
    const Box address = box_text(UI_MARGIN, ADDRESS_ROW, UI_WIDTH, 3);
    if (view->is_host && view->state.seats[1].occupant == OCCUPANT_NONE) {
        lobby_list_addresses(app, lobby, ui, address);
    } else {
        draw_link(ui, view, address);
    }
    list_match(app, lobby, ui, view);
    if (lobby->leaving) {
        list_leaving(app, lobby, ui, view);
    } else if (lobby->showing_options) {
        lobby_list_options(app, lobby, ui);
    }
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
    *lobby = (Lobby){.automatic = automatic, .deck_mode = NONE};
    if (app->options.password != NULL) {
        utf8_copy_clean(lobby->password, sizeof lobby->password, app->options.password);
    }
}
