// What the lobby gives a player to pass on: the host's addresses, or an invite.
#include <stdio.h>

#include "gfx/paragraph.h"
#include "lobby.h"
#include "online/invite.h"

enum {
    COPY_COLUMNS = 8
};

static AddressText own_address(const App *app, uint32_t ip) {
    const uint16_t port = online_port(app->online);
    return address_text((Address){ip, port == DEFAULT_PORT ? 0 : port});
}

static void list_addresses(Lobby *lobby, Ui *ui, Box box) {
    App *app = lobby->app;
    const AddressText first =
        own_address(app, lobby->interface_count > 0 ? lobby->interfaces[0].ip : IP_LOOPBACK);
    char all[MAX_INTERFACES * (sizeof(AddressText) + 2)];
    size_t size = (size_t)snprintf(all, sizeof all, "%s", first.text);
    for (int32_t i = 1; i < lobby->interface_count; i++) {
        size += (size_t)snprintf(all + size, sizeof all - size, "  %s",
                                 own_address(app, lobby->interfaces[i].ip).text);
    }
    const int32_t width = box.width - (COPY_COLUMNS + 1) * TEXT_DOTS;
    const int32_t rows = min_i32(paragraph_rows(all, width / TEXT_DOTS), 2);
    const Box top = {box.x + TEXT_DOTS, box.y + (2 - rows) * DOTS / 2, width, DOTS};
    ui_label(ui, top, ALIGN_LEFT, THEME_MUTED, "%s",
             lobby->interface_count > 0 ? "On your network, guests type:"
                                        : "No network. On this machine type:");
    ui_paragraph(ui, (Box){top.x, top.y + DOTS, width, 2 * DOTS}, ALIGN_LEFT, THEME_GOLD, all);
    const Box copy = {box.x + box.width - COPY_COLUMNS * TEXT_DOTS, box.y + DOTS / 2,
                      COPY_COLUMNS * TEXT_DOTS, 2 * DOTS};
    if (ui_button(ui, copy, "Copy")) {
        ui_copy(ui, first.text);
        app_toast(app, TOAST_GOOD, "Copied %s", first.text);
    }
}

bool lobby_has_way_in(const Lobby *lobby) {
    return lobby->view->is_host || online_invite_status(lobby->app->online)->state == INVITE_READY;
}

void lobby_list_way_in(Lobby *lobby, Ui *ui, Box box) {
    const Box rest = invite_list_strip(lobby->app, &lobby->invite, ui, box);
    if (!box_is_empty(rest) && lobby->view->is_host) {
        list_addresses(lobby, ui, rest);
    }
}
