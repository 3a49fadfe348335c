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

static void send_deck(App *app, const Lobby *lobby) {
    char ids[DECK_IDS_SIZE];
    deck_to_ids(app->rules, &lobby->deck.deck, ids);
    net_set_deck(online_session(app->online), ids);
}

// A host's custom mode is unknown here; its cards are most likely those of the first.
static void follow_mode(App *app, Lobby *lobby, const NetStatus *status) {
    const int32_t mode = max_i32(rules_find_mode(app->rules, status->terms.mode_id), 0);
    if (mode != lobby->deck_mode && status->terms.own_decks && status->role != NET_SPECTATOR) {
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
    const NetStatus *status = online_status(app->online);
    if (status->round != lobby->round && online_match(app->online) != NULL) {
        lobby->round = status->round;
        app_open(app, (Route){.to = ROUTE_ONLINE_BATTLE});
        return;
    }
    if (status->stage == NET_FAILED) {
        app_fail(app, status->message.message);
        lobby_abandon(app);
        app_pop(app);
        return;
    }
    follow_mode(app, lobby, status);
    if (status->chat_count != lobby->chat_heard) {
        lobby->chat_heard = status->chat_count;
        mixer_play_cue(app->mixer, CUE_NOTICE);
    }
    if (status->role == NET_HOST && app->now_ms >= lobby->interfaces_ms) {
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
    const NetStatus *status = online_status(app->online);
    lobby->automatic = false;
    lobby->deck_mode = NONE;
    if (status->stage != NET_PLAYING) {
        lobby->round = status->round;
    }
}

static void draw_seat(const App *app, Ui *ui, const NetStatus *status, int32_t seat, Box box) {
    static const char *const dots[] = {"   ", ".  ", ".. ", "..."};
    const NetPlayer *player = &status->players[seat];
    const bool friendly = seat == max_i32(status->seat, 0);
    const TeamColours team = theme_team(friendly, app_view_options(app).colour_blind);
    const Box top = {box.x + TEXT_DOTS, box.y + DOTS / 3, box.width - DOTS, DOTS};
    const Box bottom = box_moved(top, 0, DOTS + DOTS / 6);
    canvas_fill(ui_canvas(ui), box, player->present ? colour_scale(team.dark, 55) : THEME_PANEL);
    canvas_frame(ui_canvas(ui), box, LINE_DOTS, player->present ? team.body : THEME_RAISED);
    if (!player->present) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "Waiting%s",
                 dots[app->now_ms / 400 % COUNT_OF(dots)]);
        return;
    }
    ui_label(ui, top, ALIGN_CENTRE, team.light, "%s", player->name);
    ui_label(ui, bottom, ALIGN_CENTRE, player->ready ? THEME_GOOD : THEME_MUTED, "%s",
             player->ready ? "Ready" : "Not ready");
}

static void draw_seats(const App *app, Ui *ui, const NetStatus *status) {
    const int32_t own = max_i32(status->seat, 0);
    const Box left = box_inset(box_text(UI_MARGIN, UI_PAGE_TOP, SEAT_COLUMNS - 1, 3), 8);
    draw_seat(app, ui, status, own, left);
    draw_seat(app, ui, status, 1 - own,
              box_moved(left, (UI_WIDTH - SEAT_COLUMNS + 1) * TEXT_DOTS, 0));
    const Box middle = box_text(0, UI_PAGE_TOP, TEXT_COLUMNS, 3);
    const int32_t wins[] = {status->players[own].wins, status->players[1 - own].wins};
    if (wins[0] + wins[1] + status->draws > 0) {
        ui_label(ui, middle, ALIGN_CENTRE, THEME_GOLD, "%d-%d", (int)wins[0], (int)wins[1]);
    } else {
        ui_label(ui, middle, ALIGN_CENTRE, THEME_GOLD, "vs");
    }
}

static void draw_terms(Ui *ui, const NetStatus *status) {
    const Box row = box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 2);
    ui_panel(ui, box_inset(box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 4), 8));
    ui_label(ui, box_moved(row, 0, DOTS / 3), ALIGN_CENTRE, THEME_TEXT, "%s in %s",
             status->terms.mode, status->terms.arena);
    ui_label(ui, box_moved(row, 0, DOTS * 5 / 3), ALIGN_CENTRE,
             status->custom_rules ? THEME_WARNING : THEME_MUTED, "%s",
             status->custom_rules ? "The host plays with custom rules." : "The standard rules");
}

static void draw_link(Ui *ui, const NetStatus *status, Box box) {
    char ping[32] = "";
    char watching[32] = "";
    if (status->ping_ms != NONE) {
        snprintf(ping, sizeof ping, "Ping %d ms · ", (int)status->ping_ms);
    }
    if (status->spectators > 0) {
        snprintf(watching, sizeof watching, " · %d watching", (int)status->spectators);
    }
    ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%sDelay %d ticks%s%s", ping,
             (int)status->terms.delay, status->terms.locked ? " · Password" : "", watching);
}

static void list_deck(App *app, Lobby *lobby, Ui *ui, const NetStatus *status) {
    const Box box = box_text(UI_MARGIN, DECK_ROW, UI_WIDTH, 5);
    if (status->role == NET_SPECTATOR || !status->terms.own_decks || lobby->deck_mode == NONE) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "%s",
                 status->role == NET_SPECTATOR ? "You are watching. The match opens when it starts."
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
    if (status->players[status->seat].deck_replaced) {
        ui_label(ui, box_text(UI_MARGIN, DECK_ROW + 5, UI_WIDTH, 1), ALIGN_CENTRE, THEME_WARNING,
                 "The host lacks one of these: you get a random deck.");
    }
}

static void list_buttons(App *app, Lobby *lobby, Ui *ui, const NetStatus *status) {
    NetSession *session = online_session(app->online);
    const bool ready = status->players[status->seat].ready;
    if (ui_button(ui, box_text(UI_MARGIN, BUTTON_ROW, 15, 2), "Build a deck")) {
        net_set_ready(session, false);
        app_open(app, (Route){.to = ROUTE_DECKS});
    }
    ui_focus_first(ui);
    if (ui_button_as(ui, box_text(17, BUTTON_ROW, 22, 2), ready ? "Wait, not yet" : "I am ready",
                     ready ? BUTTON_PLAIN : BUTTON_PRIMARY) ||
        ui_pad(ui, PAD_START)) {
        net_set_ready(session, !ready);
    }
    ui_tip(ui, "The match starts when you are both ready.");
    if (status->role == NET_HOST) {
        lobby->showing_options |= ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), "Options");
        ui_tip(ui, "A password, spectators, the input delay, and removing a guest.");
    } else {
        lobby->leaving |= ui_button(ui, box_text(39, BUTTON_ROW, 15, 2), "Leave");
    }
}

// A host's arena may be one that this data lacks, or has otherwise.
static void draw_map(const App *app, const Lobby *lobby, Ui *ui, const NetStatus *status, Box box) {
    int32_t arena = status->role == NET_HOST ? lobby->choice.arena : NONE;
    for (int32_t i = 0; i < app->rules->arena_count && arena == NONE && !status->custom_rules;
         i++) {
        arena = strcmp(app->rules->arenas[i].name, status->terms.arena) == 0 ? i : NONE;
    }
    if (arena != NONE) {
        arena_draw_map(ui_canvas(ui), box, app->rules, app->art, arena,
                       app_view_options(app).colour_blind);
    }
}

// With a wing to hold the chat, the arena takes its place.
static void list_chat(App *app, Lobby *lobby, Ui *ui, const NetStatus *status) {
    const Box wing = canvas_wing(ui_canvas(ui), WING_RIGHT);
    Box box = box_text(UI_MARGIN, CHAT_ROW, UI_WIDTH, BUTTON_ROW - CHAT_ROW);
    Box log = {box.x, box.y, box.width, box.height - 2 * DOTS};
    box.y += log.height;
    box.height -= log.height;
    if (!box_is_empty(wing)) {
        draw_map(app, lobby, ui, status, box_inset(log, DOTS / 4));
        log = ui_wing_page(ui, wing, "Chat");
        log.height = box.y + box.height - log.y;
    }
    lobby_list_chat(app, lobby, ui, log, box);
}

static void list_match(App *app, Lobby *lobby, Ui *ui, const NetStatus *status) {
    if (status->role != NET_HOST || lobby->automatic) {
        draw_terms(ui, status);
    } else if (mode_choice_widget(app, ui, box_text(UI_MARGIN, TERMS_ROW, UI_WIDTH, 4),
                                  &lobby->choice)) {
        lobby_announce_match(
            app, lobby, status->terms.delay_from_ping ? NET_DELAY_FROM_PING : status->terms.delay);
    }
    if (lobby->automatic || status->stage == NET_LOADING) {
        ui_label(ui, box_text(UI_MARGIN, DECK_ROW + 2, UI_WIDTH, 2), ALIGN_CENTRE, THEME_MUTED,
                 "%s",
                 status->players[1].present ? "Starting the match"
                                            : "The match starts when a guest has joined.");
        if (status->role == NET_HOST) {
            draw_map(app, lobby, ui, status,
                     box_text(UI_MARGIN, CHAT_ROW, UI_WIDTH, BUTTON_ROW - CHAT_ROW));
        }
        return;
    }
    list_deck(app, lobby, ui, status);
    list_chat(app, lobby, ui, status);
    if (status->role != NET_SPECTATOR) {
        list_buttons(app, lobby, ui, status);
    }
}

// Asks first if it would turn an opponent out.
static void list_leaving(App *app, Lobby *lobby, Ui *ui, const NetStatus *status) {
    Answer answer = ANSWER_YES;
    if (status->role == NET_HOST && status->players[1].present) {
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
    const NetStatus *status = online_status(app->online);
    lobby->leaving |= ui_page(ui, status->role == NET_HOST ? "Your game" : "Lobby");
    draw_seats(app, ui, status);
    const Box address = box_text(UI_MARGIN, ADDRESS_ROW, UI_WIDTH, 3);
    if (status->role == NET_HOST && !status->players[1].present) {
        lobby_list_addresses(app, lobby, ui, address);
    } else {
        draw_link(ui, status, address);
    }
    list_match(app, lobby, ui, status);
    if (lobby->leaving) {
        list_leaving(app, lobby, ui, status);
    } else if (lobby->showing_options) {
        lobby_list_options(app, lobby, ui);
    }
}

void lobby_open(App *app, ModeChoice choice, bool automatic) {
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
    *lobby = (Lobby){.automatic = automatic, .choice = choice, .deck_mode = NONE};
    if (app->options.password != NULL) {
        utf8_copy_clean(lobby->password, sizeof lobby->password, app->options.password);
    }
}
