// Hosting: opening a game, and the parts of the lobby that only its host has.
#include <stdio.h>

#include "app/openers.h"
#include "base/utf8.h"
#include "lobby.h"

enum {
    COPY_COLUMNS = 8,
    OPTION_COLUMNS = 46,
    MAX_OFFERED_DELAY = 30,
};

bool network_host(App *app, ModeChoice choice, bool skip_lobby, Error *error) {
    const Settings *settings = profile_settings(app->profile);
    OnlineOptions options = app_online_options(app, skip_lobby);
    options.mode = choice.mode;
    options.arena = app->rules->arenas[choice.arena].id;
    options.has_seed = true;
    options.seed = app_next_seed(app);
    // A game that flags start is the same whatever the profile remembers.
    if (!skip_lobby) {
        options.no_spectators |= !settings->allow_spectators;
        options.delay = app->options.delay != NONE ? app->options.delay : settings->input_delay;
        options.delay_from_ping = options.delay == NET_DELAY_FROM_PING;
    }
    app->online = online_host(&options, error);
    if (app->online == NULL) {
        return false;
    }
    return app_open(app, (Route){.to = ROUTE_LOBBY, .network = {.skip_lobby = skip_lobby}});
}

void lobby_announce_match(App *app, ModeChoice choice, Ticks delay) {
    RoomRequest request = {.kind = REQUEST_MATCH, .delay = delay};
    utf8_copy_clean(request.mode_id, sizeof request.mode_id, app->rules->modes[choice.mode].id);
    utf8_copy_clean(request.arena_id, sizeof request.arena_id, app->rules->arenas[choice.arena].id);
    room_client_request(online_client(app->online), &request);
}

static AddressText own_address(const App *app, uint32_t ip) {
    const uint16_t port = online_port(app->online);
    return address_text((Address){ip, port == DEFAULT_PORT ? 0 : port});
}

void lobby_list_addresses(App *app, Lobby *lobby, Ui *ui, Box box) {
    const AddressText first =
        own_address(app, lobby->interface_count > 0 ? lobby->interfaces[0].ip : IP_LOOPBACK);
    char all[MAX_INTERFACES * (sizeof(AddressText) + 2)];
    size_t size = (size_t)snprintf(all, sizeof all, "%s", first.text);
    for (int32_t i = 1; i < lobby->interface_count; i++) {
        size += (size_t)snprintf(all + size, sizeof all - size, "  %s",
                                 own_address(app, lobby->interfaces[i].ip).text);
    }
    const int32_t width = box.width - (COPY_COLUMNS + 1) * TEXT_DOTS;
    const int32_t rows = min_i32(ui_paragraph_rows(all, width / TEXT_DOTS), 2);
    const Box top = {box.x + TEXT_DOTS, box.y + (2 - rows) * DOTS / 2, width, DOTS};
    ui_label(ui, top, ALIGN_LEFT, THEME_MUTED, "%s",
             lobby->interface_count > 0 ? "Guests find you under Join, or type:"
                                        : "No network was found. On this machine type:");
    ui_paragraph(ui, (Box){top.x, top.y + DOTS, width, 2 * DOTS}, ALIGN_LEFT, THEME_GOLD, all);
    const Box copy = {box.x + box.width - COPY_COLUMNS * TEXT_DOTS, box.y + DOTS / 2,
                      COPY_COLUMNS * TEXT_DOTS, 2 * DOTS};
    if (ui_button(ui, copy, "Copy")) {
        ui_copy(ui, first.text);
        app_toast(app, TOAST_GOOD, "Copied %s", first.text);
    }
}

static void list_delay(App *app, Ui *ui, Box box) {
    const RoomSettings *terms = &online_view(app->online)->state.settings;
    char shown[48];
    if (terms->delay_from_ping) {
        snprintf(shown, sizeof shown, "From the ping (%d)", (int)terms->delay);
    } else {
        snprintf(shown, sizeof shown, "%d ticks, %d ms", (int)terms->delay,
                 (int)(terms->delay * 1000 / TICKS_PER_SECOND));
    }
    const int32_t step = ui_stepper(ui, box, "Input delay", shown);
    ui_tip(ui,
           "How long a card takes to land. More hides a slower link. Below 1 it follows the ping.");
    if (step != 0) {
        const Ticks now = terms->delay_from_ping ? NET_DELAY_FROM_PING : terms->delay;
        const Ticks delay = (min_i32(now, MAX_OFFERED_DELAY) + step + MAX_OFFERED_DELAY + 1) %
                            (MAX_OFFERED_DELAY + 1);
        lobby_announce_match(app, room_choice(app), delay);
        profile_settings(app->profile)->input_delay = delay;
        app_save_settings(app);
    }
}

void lobby_list_options(App *app, Lobby *lobby, Ui *ui) {
    RoomClient *client = online_client(app->online);
    const RoomView *view = online_view(app->online);
    const Box inside = ui_dialog(ui, "Options", OPTION_COLUMNS, 9);
    const Box row = {inside.x, inside.y, inside.width, 2 * DOTS};
    list_delay(app, ui, row);

    bool spectators = view->state.settings.spectators_allowed;
    if (ui_toggle(ui, box_moved(row, 0, 2 * DOTS), "Spectators", &spectators)) {
        room_client_request(client,
                            &(RoomRequest){.kind = REQUEST_SPECTATORS, .allowed = spectators});
        profile_settings(app->profile)->allow_spectators = spectators;
        app_save_settings(app);
    }
    if (ui_field(ui, box_moved(row, 0, 4 * DOTS), "Password", lobby->password,
                 sizeof lobby->password, "None")
            .submitted) {
        RoomRequest request = {.kind = REQUEST_PASSWORD};
        utf8_copy_clean(request.password, sizeof request.password, lobby->password);
        room_client_request(client, &request);
    }
    ui_tip(ui, "Asked of whoever joins or watches from now on.");

    const Box half = {inside.x, inside.y + 7 * DOTS, inside.width / 2, 2 * DOTS};
    if (ui_button_as(ui, half, "Remove the guest",
                     view->state.seats[1].occupant != OCCUPANT_NONE ? BUTTON_DANGER
                                                                    : BUTTON_DISABLED)) {
        room_client_request(client, &(RoomRequest){.kind = REQUEST_CLEAR, .seat = 1});
        lobby->showing_options = false;
    }
    if (ui_button_as(ui, box_moved(half, half.width, 0), "Done", BUTTON_PRIMARY) || ui_back(ui)) {
        lobby->showing_options = false;
    }
}
