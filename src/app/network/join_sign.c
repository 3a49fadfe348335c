#include "join_sign.h"

#include "base/utf8.h"
#include "board.h"
#include "online/invite.h"

enum {
    LOOK_EVERY_MS = 3000, // a cable may be plugged in meanwhile
    LARGE_TEXT = 2 * DOTS,
};

void join_sign_update(JoinSign *sign, const App *app) {
    if (app->now_ms < sign->due_ms) {
        return;
    }
    sign->due_ms = app->now_ms + LOOK_EVERY_MS;
    sign->is_nearby = online_nearby_address(app->online, &sign->address);
    if (sign->is_nearby && address_is_loopback(sign->address)) {
        Interface interfaces[MAX_INTERFACES];
        sign->address.ip = udp_interfaces(interfaces) > 0 ? interfaces[0].ip : 0;
    }
}

static void draw_line(Canvas *canvas, Box *box, int32_t height, Colour colour, const char *text) {
    const bool fits = utf8_length(text) * height / 2 <= box->width;
    board_draw_name(canvas, box_take_top(box, height + DOTS / 8), ALIGN_CENTRE,
                    fits ? height : DOTS, colour, text);
}

void join_sign_draw(const JoinSign *sign, const RoomView *view, Canvas *canvas, Box box) {
    const char *owner = view->state.owner_name;
    canvas_fill(canvas, box, THEME_PANEL);
    box = box_inset(box, DOTS / 4);
    draw_line(canvas, &box, DOTS, THEME_MUTED,
              sign->is_nearby ? "To play, choose Join on this network and pick" : "To play, ask");
    draw_line(canvas, &box, LARGE_TEXT, THEME_GOLD, owner[0] != '\0' ? owner : "a player");
    if (!sign->is_nearby) {
        draw_line(canvas, &box, DOTS, THEME_MUTED, "for the way in, and choose Join.");
    } else if (sign->address.ip == 0) {
        draw_line(canvas, &box, DOTS, THEME_WARNING, "This computer is on no network.");
    } else {
        const uint16_t port = sign->address.port == DEFAULT_PORT ? 0 : sign->address.port;
        draw_line(canvas, &box, DOTS, THEME_MUTED, "or type");
        draw_line(canvas, &box, LARGE_TEXT, THEME_GOLD,
                  address_text((Address){sign->address.ip, port}).text);
    }
    if (view->state.settings.locked) {
        draw_line(canvas, &box, DOTS, THEME_TEXT, "You will need the password.");
    }
}
