// Reaching a host: the wait for its answer, its password, and the offer to watch a full game.
#include "app/deck_choice.h"
#include "app/mode_choice.h"
#include "app/openers.h"
#include "base/utf8.h"
#include "net/invite.h"
#include "online/on_server.h"
#include "profile/servers.h"

typedef struct {
    char address[ADDRESS_SIZE];
    char password[NET_PASSWORD_SIZE];
    bool by_code; // which is not remembered: it is a secret, and ends with its room
    bool watching;
    bool rejoining; // the journal has the address and the password
    bool skip_lobby;
    const char *errand;  // the page's title, while `address` is a server that is to name the room
    NetFailure question; // the refusal that the player can do something about
} Connecting;

// The lobby chooses the deck again by the room's rules. `ids` is for a match that cannot wait.
static OnlineOptions guest_options(const App *app, bool skip_lobby, int32_t mode,
                                   char ids[DECK_IDS_SIZE]) {
    const DeckChoice choice = deck_choice_current(app, mode);
    deck_to_ids(app->rules, &choice.deck, ids);
    OnlineOptions options = app_online_options(app, skip_lobby);
    options.mode = mode;
    options.persons[0].deck = ids;
    options.typed_deck = skip_lobby ? app->options.deck : NULL;
    options.chooses_decks = true;
    return options;
}

static bool call_host(App *app, const Connecting *connecting, Error *error) {
    char ids[DECK_IDS_SIZE];
    OnlineOptions options =
        guest_options(app, connecting->skip_lobby, mode_choice_current(app).mode, ids);
    options.password = connecting->password;
    app->online = connecting->watching ? online_watch(&options, connecting->address, error)
                                       : online_join(&options, connecting->address, error);
    return app->online != NULL;
}

static void call_again(App *app, Connecting *connecting) {
    Error error;
    connecting->question = NET_NO_FAILURE;
    if (!call_host(app, connecting, &error)) {
        app_fail(app, error.message);
        app_pop(app);
    }
}

static void handle_refusal(App *app, Connecting *connecting, const RoomView *view) {
    const bool askable = view->failure == NET_NEEDS_PASSWORD ||
                         view->failure == NET_WRONG_PASSWORD || view->failure == NET_SEATS_TAKEN;
    if (askable && !connecting->rejoining && app->options.stop_tick == NONE) {
        connecting->question = view->failure;
    } else {
        app_fail(app, view->reason.text);
        app_pop(app);
    }
    app_leave_room(app);
}

static void update(App *app, void *state) {
    Connecting *connecting = state;
    if (app->online == NULL) {
        return;
    }
    const RoomView *view = online_view(app->online);
    if (view->stage == ROOM_CLOSED && view->match_count == 0) {
        handle_refusal(app, connecting, view);
    } else if (view->stage != ROOM_CONNECTING) {
        if (connecting->errand != NULL) {
            servers_remember(profile_servers(app->profile), connecting->address);
            app_save_settings(app);
        } else if (!connecting->rejoining && !connecting->by_code) {
            settings_remember_address(profile_settings(app->profile), connecting->address);
            app_save_settings(app);
        }
        app_pop(app);
        app_open(app, (Route){.to = ROUTE_LOBBY, .network.skip_lobby = connecting->skip_lobby});
        if (app->options.big_screen && connecting->watching && app->online != NULL) {
            app_open(app, (Route){.to = ROUTE_BIG_SCREEN});
        }
    }
}

static Answer ask_password(Connecting *connecting, Ui *ui) {
    const bool wrong = connecting->question == NET_WRONG_PASSWORD;
    const Box inside = ui_dialog(ui, "Password", 42, 7);
    const Box row = {inside.x, inside.y + 2 * DOTS, inside.width, 2 * DOTS};
    const Box half = {inside.x, inside.y + 5 * DOTS, inside.width / 2, 2 * DOTS};
    ui_label(ui, (Box){inside.x, inside.y, inside.width, DOTS}, ALIGN_CENTRE,
             wrong ? THEME_BAD : THEME_TEXT, "%s",
             wrong ? "That is not the host's password." : "This room has a password.");
    ui_focus_first(ui);
    const FieldResult field =
        ui_secret_field(ui, row, "", connecting->password, sizeof connecting->password, "Password");
    const bool pressed = ui_button_as(ui, half, "Try it", BUTTON_PRIMARY);
    if (ui_button(ui, box_moved(half, half.width, 0), "Cancel") || ui_back(ui)) {
        return ANSWER_NO;
    }
    return pressed || field.submitted ? ANSWER_YES : ANSWER_NONE;
}

static Answer ask_question(Connecting *connecting, Ui *ui) {
    if (connecting->question != NET_SEATS_TAKEN) {
        return ask_password(connecting, ui);
    }
    const Answer answer =
        ui_ask(ui, "The room is full", "Every seat in that room is taken.", "Watch it", "Back");
    connecting->watching = answer == ANSWER_YES;
    return answer;
}

static void draw_wait(const App *app, const Connecting *connecting, Ui *ui) {
    enum {
        DOT_COUNT = 7,
        DOT_MS = 130
    };
    const Message queue = app->online != NULL ? online_queue_news(app->online) : (Message){0};
    ui_label(ui, box_text(UI_MARGIN, 14, UI_WIDTH, 1), ALIGN_CENTRE, THEME_MUTED, "%s%s",
             queue.text, queue.text[0] != '\0' ? " on" : "Calling");
    ui_label(ui, box_text(UI_MARGIN, 15, UI_WIDTH, 2), ALIGN_CENTRE, THEME_TEXT, "%s",
             connecting->address);
    const int32_t lit = (int32_t)(app->now_ms / DOT_MS % DOT_COUNT);
    for (int32_t i = 0; i < DOT_COUNT; i++) {
        const Point centre = {CANVAS_WIDTH / 2 + (i - DOT_COUNT / 2) * DOTS, 18 * DOTS};
        canvas_fill(ui_canvas(ui), box_around(centre, DOTS / 3, DOTS / 3),
                    i == lit ? THEME_GOLD : THEME_RAISED);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Connecting *connecting = state;
    const char *title = connecting->watching ? "Watch" : "Join";
    title = connecting->errand != NULL ? connecting->errand : title;
    Answer answer = ui_page(ui, connecting->rejoining ? "Rejoin" : title) ? ANSWER_NO : ANSWER_NONE;
    if (connecting->question != NET_NO_FAILURE) {
        answer = ask_question(connecting, ui);
    } else {
        draw_wait(app, connecting, ui);
        answer = ui_button(ui, box_text(20, 21, 16, 2), "Cancel") ? ANSWER_NO : answer;
    }
    if (answer == ANSWER_YES) {
        call_again(app, connecting);
    } else if (answer == ANSWER_NO) {
        // A rejoin that is called off may be tried again.
        (connecting->rejoining ? online_close : online_leave)(app->online);
        app->online = NULL;
        app_pop(app);
    }
}

static void push(App *app, const Connecting *wanted) {
    static const Screen screen = {.name = "connecting",
                                  .state_size = sizeof(Connecting),
                                  .enter = update,
                                  .update = update,
                                  .widgets = list_widgets};
    Connecting *connecting = app_push(app, &screen);
    if (connecting != NULL) {
        *connecting = *wanted;
    } else {
        online_close(app->online);
        app->online = NULL;
    }
}

static bool open_connecting(App *app, Connecting wanted, const char *address, Error *error) {
    Invite invite;
    const InviteSearch search = invite_find(address, &invite, error);
    if (search == INVITE_MISTYPED) {
        return false;
    }
    wanted.by_code = search == INVITE_FOUND;
    if (wanted.by_code) {
        utf8_copy_clean(wanted.address, sizeof wanted.address, invite_code(&invite).text);
    } else if (!utf8_copy_clean(wanted.address, sizeof wanted.address, address)) {
        return error_set(error, "an address has at most %d bytes", ADDRESS_SIZE - 1);
    }
    if (app->options.password != NULL) {
        utf8_copy_clean(wanted.password, sizeof wanted.password, app->options.password);
    }
    if (!call_host(app, &wanted, error)) {
        return false;
    }
    push(app, &wanted);
    return true;
}

bool network_join(App *app, const char *address, bool skip_lobby, Error *error) {
    return open_connecting(app, (Connecting){.skip_lobby = skip_lobby}, address, error);
}

bool network_watch(App *app, const char *address, Error *error) {
    return open_connecting(app, (Connecting){.watching = true}, address, error);
}

static void await_server(App *app, Connecting wanted, const char *server) {
    utf8_copy_clean(wanted.address, sizeof wanted.address, server);
    push(app, &wanted);
}

void network_await_room(App *app, const char *server, bool skip_lobby) {
    await_server(app, (Connecting){.errand = "Open a room", .skip_lobby = skip_lobby}, server);
}

bool network_quick(App *app, const char *server, const char *mode_id, Error *error) {
    char ids[DECK_IDS_SIZE];
    OnlineOptions options =
        guest_options(app, true, mode_choice_named(app->rules, mode_id, "").mode, ids);
    options.quick_mode = mode_id;
    app->online = online_join(&options, server, error);
    if (app->online != NULL) {
        await_server(app, (Connecting){.errand = "Quick match", .skip_lobby = true}, server);
    }
    return app->online != NULL;
}

bool network_rejoin(App *app, bool skip_lobby, Error *error) {
    const OnlineOptions options = app_online_options(app, skip_lobby);
    app->online = online_rejoin(&options, error);
    if (app->online == NULL) {
        return false;
    }
    Connecting wanted = {.rejoining = true, .skip_lobby = skip_lobby};
    utf8_copy_clean(wanted.address, sizeof wanted.address, online_view(app->online)->host_name);
    push(app, &wanted);
    return true;
}
