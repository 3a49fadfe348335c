// The lobby's seats: blue's on the left and red's on the right, in the colours that they will have
// in this machine's battle.
#include "board.h"
#include "lobby.h"
#include "room_words.h"

enum {
    GUTTER_DOTS = 6 * TEXT_DOTS,
    PERSON_GLYPH = 0x263B,
    BOT_GLYPH = 0x263C,
    HOST_GLYPH = 0x2666,
};

TeamColours lobby_side_colours(const Lobby *lobby, Side side) {
    return theme_team(side == room_near_side(lobby->view),
                      app_view_options(lobby->app).colour_blind);
}

// "Host · you · 2 wins".
static Message word_marks(const RoomView *view, int32_t seat) {
    const RoomSeat *place = &view->state.seats[seat];
    const Message ping = message_of("%d ms", (int)place->ping_ms);
    const Message wins = message_of("%d win%s", (int)place->wins, place->wins == 1 ? "" : "s");
    const bool own = seats_have(view->seats, seat);
    const char *const marks[] = {
        place->is_owner && !seats_have(view->second, seat) ? "Host" : NULL,
        place->occupant == OCCUPANT_BOT ? "Bot" : NULL,
        own ? (seats_have(view->second, seat) ? "Here" : "You") : NULL,
        place->ping_ms != NONE ? ping.text : NULL,
        place->wins > 0 ? wins.text : NULL,
    };
    Message line = {{0}};
    for (int32_t i = 0; i < COUNT_OF(marks); i++) {
        if (marks[i] != NULL) {
            line = message_of("%s%s%s", line.text, line.text[0] != '\0' ? " · " : "", marks[i]);
        }
    }
    return line;
}

static void draw_readiness(const RoomView *view, int32_t seat, Canvas *canvas, Box line,
                           Align align) {
    const bool silent = seats_have(room_silent_people(view), seat);
    const bool ready = view->state.seats[seat].occupant == OCCUPANT_BOT ||
                       seats_have(room_ready_people(view), seat);
    if (silent) {
        canvas_label(canvas, line, align, THEME_WARNING, "! No answer");
    } else if (view->state.playing) {
        canvas_label(canvas, line, align, THEME_TEXT, "Playing");
    } else {
        canvas_label(canvas, line, align, ready ? THEME_GOOD : THEME_MUTED,
                     ready ? "√ Ready" : "Not ready");
    }
}

static void draw_figure(const RoomSeat *place, Canvas *canvas, Box box, Colour colour) {
    canvas_glyph(canvas, box, place->occupant == OCCUPANT_BOT ? BOT_GLYPH : PERSON_GLYPH, colour);
    if (place->is_owner) {
        const int32_t size = DOTS / 2;
        canvas_glyph(canvas, box_around((Point){box.x + box.width, box.y + size / 4}, size, size),
                     HOST_GLYPH, THEME_GOLD);
    }
}

// A card of two seats is tall, with its figure on top. One of four has it at the left.
static void draw_occupant(const Lobby *lobby, int32_t seat, Canvas *canvas, Box card) {
    const RoomView *view = lobby->view;
    const RoomSeat *place = &view->state.seats[seat];
    const TeamColours team = lobby_side_colours(lobby, seat_side(seat));
    const bool tall = view->state.settings.seat_count == SIDE_COUNT;
    const bool silent = seats_have(room_silent_people(view), seat);
    const int32_t size = tall ? 2 * DOTS : 4 * DOTS / 3;
    const Point middle = tall ? (Point){box_centre(card).x, card.y + 2 * DOTS / 3 + size / 2}
                              : (Point){card.x + DOTS / 4 + size / 2, box_centre(card).y};
    draw_figure(place, canvas, box_around(middle, size, size), silent ? THEME_DISABLED : team.body);

    const Align align = tall ? ALIGN_CENTRE : ALIGN_LEFT;
    const int32_t indent = tall ? DOTS / 4 : size + 2 * DOTS / 3;
    const int32_t step = tall ? 7 * DOTS / 6 : DOTS;
    const Box line = {card.x + indent, card.y + (tall ? 3 * DOTS : DOTS / 6),
                      card.width - indent - DOTS / 4, DOTS};
    board_draw_name(canvas, line, align, DOTS, silent ? THEME_MUTED : team.light, place->name);
    canvas_label_sized(canvas, box_moved(line, 0, step), align, SMALL_TEXT,
                       place->ping_ms >= SLOW_PING_MS ? THEME_WARNING : THEME_MUTED,
                       word_marks(view, seat).text);
    draw_readiness(view, seat, canvas, box_moved(line, 0, 2 * step), align);
}

static void draw_vacancy(const Lobby *lobby, int32_t seat, Canvas *canvas, Box card, bool lit) {
    const bool has_menu = lobby_seat_menu_summary(lobby, seat) != NULL;
    const Box line = box_around(box_centre(card), card.width, DOTS);
    canvas_label(canvas, box_moved(line, 0, has_menu ? -DOTS / 2 : 0), ALIGN_CENTRE, THEME_MUTED,
                 "Empty seat");
    if (has_menu) {
        canvas_label_sized(canvas, box_moved(line, 0, DOTS / 2), ALIGN_CENTRE, SMALL_TEXT,
                           lit ? THEME_GOLD : THEME_MUTED,
                           lobby->view->is_owner ? "+ Add a bot, or sit here" : "+ Sit here");
    }
}

static void list_seat(Lobby *lobby, Ui *ui, int32_t seat, Box box) {
    Canvas *canvas = ui_canvas(ui);
    const char *summary = lobby_seat_menu_summary(lobby, seat);
    const Spot spot = summary != NULL ? ui_spot(ui, box, SPOT_PLAIN) : (Spot){0};
    if (summary != NULL) {
        ui_tip(ui, summary);
    }
    const TeamColours team = lobby_side_colours(lobby, seat_side(seat));
    const bool empty = lobby->view->state.seats[seat].occupant == OCCUPANT_NONE;
    const Box card = box_inset(box, 2 * LINE_DOTS);
    const int32_t light = (empty ? 18 : 50) + (spot.lit || spot.hovered ? 18 : 0);
    canvas_fill(canvas, card, colour_mix(THEME_BACKGROUND, team.dark, light));
    canvas_frame(canvas, card, spot.lit ? 2 * LINE_DOTS : LINE_DOTS,
                 spot.lit ? THEME_GOLD
                 : empty  ? team.dark
                          : team.body);
    if (empty) {
        draw_vacancy(lobby, seat, canvas, card, spot.lit);
    } else {
        draw_occupant(lobby, seat, canvas, card);
    }
    if (spot.pressed) {
        lobby_open_seat_menu(lobby, seat);
    }
}

static const char *side_heading(const RoomView *view, Side side) {
    const bool teams = view->state.settings.seat_count > SIDE_COUNT;
    if (view->seats == 0) {
        return seat_plain_name((int32_t)side);
    }
    if (side == room_near_side(view)) {
        return teams ? "Your team" : "Your side";
    }
    return teams ? "Opponents" : "Opponent";
}

// A mark for each win that takes the series, blue's from the left and red's from the right.
static void draw_series(const Lobby *lobby, Canvas *canvas, Box box, int32_t best_of) {
    const int32_t needed = best_of / 2 + 1;
    const int32_t step = DOTS * 3 / 8;
    canvas_label(canvas, box, ALIGN_CENTRE, THEME_GOLD,
                 message_of("Best of %d", (int)best_of).text);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < needed; i++) {
            const int32_t away = (needed - i) * step - step / 4;
            const Point at = {box_centre(box).x + (side == SIDE_BLUE ? -away : away),
                              box.y + box.height + 2 * DOTS};
            canvas_fill(canvas, box_around(at, DOTS / 4, DOTS / 4),
                        i < lobby->view->state.scoreline.wins[side]
                            ? lobby_side_colours(lobby, side).light
                            : THEME_BORDER);
        }
    }
}

static void list_gutter(const Lobby *lobby, Ui *ui, Box gutter) {
    const RoomView *view = lobby->view;
    const Scoreline *score = &view->state.scoreline;
    const Box middle = box_around(box_centre(gutter), gutter.width, 2 * DOTS);
    if (scoreline_played(score) > 0) {
        ui_label(ui, middle, ALIGN_CENTRE, THEME_GOLD, "%d-%d", (int)score->wins[SIDE_BLUE],
                 (int)score->wins[SIDE_RED]);
    } else {
        canvas_title(ui_canvas(ui), (Point){box_centre(middle).x, middle.y + DOTS / 2},
                     ALIGN_CENTRE, DOTS, THEME_GOLD, "VS");
    }
    if (view->state.settings.play.best_of > 1) {
        draw_series(lobby, ui_canvas(ui),
                    (Box){gutter.x - 2 * DOTS, gutter.y - DOTS, gutter.width + 4 * DOTS, DOTS},
                    view->state.settings.play.best_of);
    }
    if (!view->is_owner || view->state.playing || view->state.pairing != NONE) {
        return;
    }
    if (ui_button(ui, box_moved(middle, 0, (gutter.height - middle.height) / 2), "Swap")) {
        for (int32_t seat = 0; seat < view->state.settings.seat_count; seat += SIDE_COUNT) {
            lobby_swap_seats(lobby, seat, seat + 1);
        }
    }
    ui_tip(ui, "Swaps the two sides. Neither has an advantage.");
}

void lobby_list_seats(Lobby *lobby, Ui *ui, Box box) {
    const int32_t count = lobby->view->state.settings.seat_count;
    const int32_t width = (box.width - GUTTER_DOTS) / 2;
    const Box cards = {box.x, box.y + DOTS, box.width, box.height - DOTS};
    const int32_t height = cards.height * SIDE_COUNT / max_i32(count, SIDE_COUNT);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const int32_t left = box.x + (int32_t)side * (width + GUTTER_DOTS);
        ui_label(ui, (Box){left, box.y, width, DOTS}, ALIGN_CENTRE,
                 lobby_side_colours(lobby, side).light, "%s", side_heading(lobby->view, side));
        for (int32_t seat = (int32_t)side; seat < count; seat += SIDE_COUNT) {
            list_seat(lobby, ui, seat,
                      (Box){left, cards.y + seat / SIDE_COUNT * height, width, height});
        }
    }
    list_gutter(lobby, ui, (Box){box.x + width, cards.y, GUTTER_DOTS, cards.height});
}
