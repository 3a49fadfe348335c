// Finding a game: those that answer on the network, a typed address, and recent ones.
#include <string.h>

#include "app/openers.h"
#include "app/sentence.h"
#include "base/utf8.h"
#include "net/invite.h"
#include "online/search.h"
#include "room_title.h"
#include "typing.h"

enum {
    GAMES_ROW = 4,
    GAME_ROWS = 2, // each
    GAMES_IN_VIEW = 4,
    SERVERS_ROW = 14,
    ADDRESS_ROW = 18,
    PASTE_COLUMNS = 9,
    RECENT_ROW = 25,
    PATIENCE_MS = 2500, // before it says that nothing was found
};

typedef struct {
    Search *search;
    const NetBrowser *browser;
    Error search_fault;
    int64_t started_ms;
    ListState games;
    char address[UI_MAX_TEXT]; // a code may come in a long message
    InviteCode code;           // the last that was found in it
    Error address_fault;
    bool typing_began;
} Join;

static void stop_search(App *app, void *state) {
    (void)app;
    Join *join = state;
    search_stop(join->search);
    join->search = NULL;
    join->browser = NULL;
}

static void start_search(App *app, void *state) {
    Join *join = state;
    stop_search(app, join);
    join->search =
        search_start(app->options.discover, (uint16_t)app->options.port, &join->search_fault);
    join->started_ms = app->now_ms;
}

static void update(App *app, void *state) {
    (void)app;
    Join *join = state;
    join->browser = join->search != NULL ? search_update(join->search, 0) : NULL;
}

static void call(App *app, Join *join, const char *address, bool watch) {
    join->address_fault.message[0] = '\0';
    const NetworkRoute network = {.address = address, .error = &join->address_fault};
    if (app_open(app, (Route){.to = watch ? ROUTE_WATCH : ROUTE_JOIN, .network = network})) {
        return;
    }
    mixer_play_cue(app->mixer, CUE_REFUSE);
}

static bool only_to_watch(const FoundGame *game) {
    return game->game.state != GAME_OPEN && game->game.spectators_allowed;
}

static void draw_game(Ui *ui, const FoundGame *game, Box row) {
    const Box top = {row.x + TEXT_DOTS, row.y + LINE_DOTS, row.width - DOTS, DOTS};
    const Box bottom = box_moved(top, 0, DOTS - 2 * LINE_DOTS);
    const bool open = game->compatible && game->game.state == GAME_OPEN;
    const char *state = !game->compatible     ? "Other version"
                        : open                ? "Join"
                        : only_to_watch(game) ? "Watch"
                                              : "Full";
    const int32_t state_dots = (utf8_length(state) + 2) * TEXT_DOTS;
    room_draw_title(ui, (Box){top.x, top.y, top.width - state_dots, DOTS}, game->game.name,
                    &game->game.mods);
    ui_label(ui, top, ALIGN_RIGHT, open ? THEME_GOOD : THEME_WARNING, "%s", state);
    ui_label(ui, (Box){bottom.x, bottom.y, bottom.width - 8 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
             THEME_MUTED, "%s · %s%s", game->game.mode, game->game.locked ? "Password · " : "",
             address_text(udp_address_of(game->address)).text);
    ui_label(ui, bottom, ALIGN_RIGHT, THEME_MUTED, "%d ms", (int)game->ping_ms);
}

static const char *why_empty(const App *app, const Join *join) {
    if (join->search == NULL) {
        return join->search_fault.message;
    }
    if (app->options.discover == DISCOVER_OFF) {
        return "The search is turned off by --discover.";
    }
    return app->now_ms - join->started_ms < PATIENCE_MS
               ? "Looking for rooms..."
               : "No rooms yet. One shows here as soon as\nsomeone on your network chooses Host.";
}

static void list_games(App *app, Join *join, Ui *ui) {
    const Box box = box_text(UI_MARGIN, GAMES_ROW, UI_WIDTH, GAMES_IN_VIEW * GAME_ROWS);
    const int32_t count = join->browser != NULL ? join->browser->count : 0;
    ui_heading(ui, box_text(UI_MARGIN, GAMES_ROW - 1, UI_WIDTH, 1), "On your network");
    const ListResult list = ui_list(ui, box, &join->games, count, GAME_ROWS);
    if (count == 0) {
        ui_paragraph(ui, box_text(UI_MARGIN + 2, GAMES_ROW + 3, UI_WIDTH - 4, 4), ALIGN_CENTRE,
                     THEME_MUTED, why_empty(app, join));
        return;
    }
    for (int32_t i = list.first; i < list.end; i++) {
        draw_game(ui, &join->browser->games[i], ui_list_row(&list, i));
    }
    if (list.clicked || list.activated) {
        const FoundGame *game = &join->browser->games[join->games.selected];
        call(app, join, address_text(udp_address_of(game->address)).text, only_to_watch(game));
    }
}

// Of a text with a code only the code stays, and a second one replaces the first.
static void keep_code(Join *join) {
    const char *old = join->code.text[0] != '\0' ? strstr(join->address, join->code.text) : NULL;
    Invite invite;
    if ((old != NULL &&
         invite_find(old + strlen(join->code.text), &invite, NULL) == INVITE_FOUND) ||
        invite_find(join->address, &invite, NULL) == INVITE_FOUND) {
        join->code = invite_code(&invite);
        utf8_copy_clean(join->address, sizeof join->address, join->code.text);
    }
}

static void list_address(App *app, Join *join, Ui *ui) {
    const Box box = box_text(UI_MARGIN, ADDRESS_ROW, UI_WIDTH - PASTE_COLUMNS, 2);
    ui_heading(ui, box_text(UI_MARGIN, ADDRESS_ROW - 1, UI_WIDTH, 1), "By invite code or address");
    const FieldResult field =
        ui_field(ui, box, "", join->address, sizeof join->address, "A code, or 192.168.1.20");
    ui_tip(ui, "The host's screen shows both. A machine's name works too.");
    const bool pastes = ui_button(
        ui, box_text(UI_MARGIN + UI_WIDTH - PASTE_COLUMNS, ADDRESS_ROW, PASTE_COLUMNS, 2), "Paste");
    ui_tip(ui, "Copy your friend's whole message. The code in it is found.");
    if (pastes) {
        ui_paste(ui, join->address, sizeof join->address);
    }
    if (field.changed || pastes) {
        join->address_fault.message[0] = '\0';
        keep_code(join);
    }
    const bool joins =
        ui_button_as(ui, box_text(UI_MARGIN, ADDRESS_ROW + 2, 26, 2), "Join", BUTTON_PRIMARY);
    const bool watches = ui_button(ui, box_text(28, ADDRESS_ROW + 2, 26, 2), "Watch");
    if (joins || watches || field.submitted) {
        call(app, join, join->address, watches);
    }
    ui_paragraph(ui, box_text(UI_MARGIN + 1, ADDRESS_ROW + 4, UI_WIDTH - 2, 3), ALIGN_LEFT,
                 THEME_BAD, sentence_of(join->address_fault.message).text);
}

static void list_recent(App *app, Join *join, Ui *ui) {
    const Settings *settings = profile_settings(app->profile);
    if (settings->recent_count > 0) {
        ui_heading(ui, box_text(UI_MARGIN, RECENT_ROW, UI_WIDTH, 1), "Recent");
    }
    for (int32_t i = 0; i < settings->recent_count; i++) {
        const Box box = box_text(UI_MARGIN + i % 2 * 26, RECENT_ROW + 1 + i / 2 * 2, 26, 2);
        if (ui_button(ui, box, settings->recent_addresses[i])) {
            utf8_copy_clean(join->address, sizeof join->address, settings->recent_addresses[i]);
            call(app, join, join->address, false);
        }
    }
}

static void list_servers(App *app, Ui *ui) {
    ui_heading(ui, box_text(UI_MARGIN, SERVERS_ROW - 1, UI_WIDTH, 1), "On a server");
    if (ui_button(ui, box_text(UI_MARGIN, SERVERS_ROW, UI_WIDTH, 2),
                  "Quick match, or a room there")) {
        app_open(app, (Route){.to = ROUTE_SERVERS, .network = {.to_host = false}});
    }
    ui_tip(ui,
           "Play whoever is waiting on a dedicated server, join a public room, or open your own.");
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Join *join = state;
    if (ui_page(ui, "Join a room")) {
        app_pop(app);
    }
    list_games(app, join, ui);
    list_servers(app, ui);
    if (join->typing_began) {
        join->typing_began = false;
        ui_focus_next(ui);
    }
    list_address(app, join, ui);
    list_recent(app, join, ui);
}

static bool notice_typing(App *app, void *state, const InputEvent *event) {
    (void)app;
    Join *join = state;
    join->typing_began = typing_begins(event);
    return false;
}

void join_open(App *app) {
    static const Screen screen = {.name = "join",
                                  .state_size = sizeof(Join),
                                  .type_ahead = true,
                                  .enter = start_search,
                                  .resume = start_search,
                                  .leave = stop_search,
                                  .event = notice_typing,
                                  .update = update,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
