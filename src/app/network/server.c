// One dedicated server: Quick match, a room of one's own, and its public rooms.
#include <string.h>

#include "app/openers.h"
#include "base/utf8.h"
#include "online/on_server.h"
#include "online/server_query.h"
#include "profile/servers.h"
#include "room_title.h"

enum {
    FORGET_COLUMNS = 10,
    QUICK_ROW = 7,
    OWN_ROW = 12,
    ROOMS_ROW = 17,
    ROOMS_IN_VIEW = 8,
    ROOM_ROWS = 2, // each
    CHOICE_COLUMNS = 34,
    BUTTON_COLUMN = UI_MARGIN + CHOICE_COLUMNS,
    ASK_EVERY_MS = 5000,
};

typedef struct {
    char address[ADDRESS_SIZE];
    ServerQuery *query; // NULL between two
    int64_t asked_ms;
    DeskView answer; // the latest
    int32_t mode;    // among the server's
    bool listed;
    ListState rooms;
    bool remembered;
    bool to_host;
} ServerPage;

static void stop_asking(App *app, void *state) {
    ServerPage *page = state;
    server_query_stop(page->query);
    page->query = NULL;
    page->asked_ms = app->now_ms;
}

static void ask(App *app, void *state) {
    ServerPage *page = state;
    Error error;
    stop_asking(app, page);
    page->query = server_query_start(page->address, (uint16_t)app->options.port, &error);
    if (page->query == NULL) {
        page->answer.stage = DESK_FAILED;
        page->answer.reason = message_of("%s", error.message);
    }
}

static void take_first_answer(App *app, ServerPage *page) {
    const DeskListing *listing = &page->answer.listing;
    for (int32_t i = 0; i < listing->mode_count; i++) {
        if (strcmp(listing->modes[i].id, profile_settings(app->profile)->mode) == 0) {
            page->mode = i;
        }
    }
    page->remembered = true;
    servers_remember(profile_servers(app->profile), page->address);
    app_save_settings(app);
}

// The highlight stays on its room, however the list has changed.
static void take_answer(ServerPage *page, const DeskView *answer) {
    const uint16_t selected = page->answer.listing.rooms[page->rooms.selected].room;
    page->answer = *answer;
    for (int32_t i = 0; i < answer->listing.room_count; i++) {
        page->rooms.selected = answer->listing.rooms[i].room == selected ? i : page->rooms.selected;
    }
}

static void update(App *app, void *state) {
    ServerPage *page = state;
    if (page->query == NULL) {
        if (!app->hidden && app->now_ms - page->asked_ms >= ASK_EVERY_MS) {
            ask(app, page);
        }
        return;
    }
    const DeskView *answer = server_query_update(page->query);
    if (answer->stage != DESK_CALLING) {
        take_answer(page, answer);
        stop_asking(app, page);
    }
    if (page->answer.stage == DESK_SERVED && !page->remembered) {
        take_first_answer(app, page);
    }
}

static void go(App *app, Destination to, NetworkRoute network) {
    Error error;
    network.error = &error;
    if (!app_open(app, (Route){.to = to, .network = network})) {
        app_alert(app, "Cannot play on this server", error.message);
    }
}

// What the player came for has the colour and the focus.
static bool list_action(Ui *ui, int32_t row, const char *label, bool is_wanted) {
    if (is_wanted) {
        ui_focus_first(ui);
    }
    return ui_button_as(ui, box_text(BUTTON_COLUMN, row, UI_WIDTH - CHOICE_COLUMNS, 2), label,
                        is_wanted ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

static void note(Ui *ui, int32_t row, Colour colour, const char *text) {
    ui_label(ui, box_text(UI_MARGIN + 1, row, UI_WIDTH - 2, 1), ALIGN_LEFT, colour, "%s", text);
}

static void list_quick(App *app, ServerPage *page, Ui *ui) {
    const DeskListing *listing = &page->answer.listing;
    const int32_t count = max_i32(listing->mode_count, 1);
    ui_heading(ui, box_text(UI_MARGIN, QUICK_ROW - 1, UI_WIDTH, 1), "Quick match");
    const int32_t step = ui_stepper(ui, box_text(UI_MARGIN, QUICK_ROW, CHOICE_COLUMNS, 2), "Mode",
                                    listing->modes[page->mode % count].name);
    ui_tip(ui, "The server's own modes, by its own rules.");
    page->mode = (page->mode + step + count) % count;
    const ListedMode *mode = &listing->modes[page->mode];
    if (list_action(ui, QUICK_ROW, "Find a match", !page->to_host)) {
        go(app, ROUTE_QUICK, (NetworkRoute){.address = page->address, .mode_id = mode->id});
    }
    ui_tip(ui, "Play whoever else waits for this mode, with your chosen deck.");
    note(ui, QUICK_ROW + 2, mode->waiting > 0 ? THEME_GOOD : THEME_MUTED,
         mode->waiting > 0 ? message_of("%d waiting for this mode", mode->waiting).text
                           : "Nobody is waiting for this mode yet.");
}

static void list_own_room(App *app, ServerPage *page, Ui *ui) {
    ui_heading(ui, box_text(UI_MARGIN, OWN_ROW - 1, UI_WIDTH, 1), "A room of your own");
    ui_toggle(ui, box_text(UI_MARGIN, OWN_ROW, CHOICE_COLUMNS, 2), "Public", &page->listed);
    ui_tip(ui, "A public room is in the list below, for anyone to join.");
    if (list_action(ui, OWN_ROW, "Open a room", page->to_host)) {
        go(app, ROUTE_HOST_ON,
           (NetworkRoute){.choice = mode_choice_current(app),
                          .address = page->address,
                          .listed = page->listed});
    }
    ui_tip(ui, "You choose the mode, and it plays by your rules and mods.");
    note(ui, OWN_ROW + 2, THEME_MUTED,
         page->listed ? "Anyone on this server can join." : "Only those who have its code get in.");
}

static bool only_to_watch(const ListedRoom *room) {
    return !room->has_space && room->spectators_allowed;
}

static void draw_room(Ui *ui, const ListedRoom *room, Box row) {
    const Box top = {row.x + TEXT_DOTS, row.y + LINE_DOTS, row.width - DOTS, DOTS};
    const Box bottom = box_moved(top, 0, DOTS - 2 * LINE_DOTS);
    const char *state = room->has_space ? "Join" : only_to_watch(room) ? "Watch" : "Full";
    room_draw_title(ui, (Box){top.x, top.y, top.width - 7 * TEXT_DOTS, DOTS},
                    room->owner[0] != '\0' ? room->owner : "No owner", &room->mods);
    ui_label(ui, top, ALIGN_RIGHT, room->has_space ? THEME_GOOD : THEME_WARNING, "%s", state);
    ui_label(ui, (Box){bottom.x, bottom.y, bottom.width - 11 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
             THEME_MUTED, "%s%s%s", room->mode, room->locked ? " · Password" : "",
             room->custom_rules && room->mods.count == 0 ? " · Custom rules" : "");
    ui_label(ui, bottom, ALIGN_RIGHT, THEME_MUTED, "%d player%s", room->players,
             room->players == 1 ? "" : "s");
}

static void list_rooms(App *app, ServerPage *page, Ui *ui) {
    const DeskListing *listing = &page->answer.listing;
    const Box box = box_text(UI_MARGIN, ROOMS_ROW, UI_WIDTH, ROOMS_IN_VIEW * ROOM_ROWS);
    ui_heading(ui, box_text(UI_MARGIN, ROOMS_ROW - 1, UI_WIDTH, 1), "Public rooms");
    const ListResult list = ui_list(ui, box, &page->rooms, listing->room_count, ROOM_ROWS);
    if (listing->room_count == 0) {
        ui_label(ui, box, ALIGN_CENTRE, THEME_MUTED, "None just now.");
        return;
    }
    for (int32_t i = list.first; i < list.end; i++) {
        draw_room(ui, &listing->rooms[i], ui_list_row(&list, i));
    }
    if (list.clicked || list.activated) {
        const ListedRoom *room = &listing->rooms[page->rooms.selected];
        const InviteCode code =
            invite_code(&(Invite){page->answer.invite.address, room->room, room->secret});
        go(app, only_to_watch(room) ? ROUTE_WATCH : ROUTE_JOIN,
           (NetworkRoute){.address = code.text});
    }
}

static void list_silence(const ServerPage *page, Ui *ui) {
    const bool failed = page->answer.stage == DESK_FAILED;
    ui_paragraph(ui, box_text(UI_MARGIN + 2, 14, UI_WIDTH - 4, 6), ALIGN_CENTRE,
                 failed ? THEME_BAD : THEME_MUTED,
                 failed ? page->answer.reason.text : "Calling the server...");
}

static void list_forget(App *app, const ServerPage *page, Ui *ui) {
    if (ui_button(ui,
                  box_text(UI_MARGIN + UI_WIDTH - FORGET_COLUMNS, UI_PAGE_TOP, FORGET_COLUMNS, 2),
                  "Forget")) {
        servers_forget(profile_servers(app->profile), page->address);
        app_save_settings(app);
        app_pop(app);
    }
    ui_tip(ui, "Takes this server off your list.");
}

static void list_widgets(App *app, void *state, Ui *ui) {
    ServerPage *page = state;
    const Box top = box_text(UI_MARGIN + 1, UI_PAGE_TOP, UI_WIDTH - FORGET_COLUMNS - 2, 1);
    const int32_t players = page->answer.listing.players;
    if (ui_page(ui, "Server")) {
        app_pop(app);
    }
    ui_label(ui, top, ALIGN_LEFT, THEME_TEXT, "%s", page->address);
    if (page->answer.stage != DESK_SERVED) {
        list_silence(page, ui);
    } else {
        ui_label(ui, box_moved(top, 0, DOTS), ALIGN_LEFT, THEME_MUTED, "%d %s here", players,
                 players == 1 ? "person" : "people");
        list_quick(app, page, ui);
        list_own_room(app, page, ui);
        list_rooms(app, page, ui);
    }
    if (page->answer.stage != DESK_CALLING) {
        list_forget(app, page, ui);
    }
}

bool server_open(App *app, const char *address, bool to_host, Error *error) {
    static const Screen screen = {.name = "server",
                                  .state_size = sizeof(ServerPage),
                                  .enter = ask,
                                  .resume = ask,
                                  .leave = stop_asking,
                                  .update = update,
                                  .widgets = list_widgets};
    TypedAddress typed;
    if (!online_parse_server(address, DEFAULT_PORT, &typed, error)) {
        return false;
    }
    ServerPage *page = app_push(app, &screen);
    if (page != NULL) {
        utf8_copy_clean(page->address, sizeof page->address, address);
        page->to_host = to_host;
    }
    return true;
}
