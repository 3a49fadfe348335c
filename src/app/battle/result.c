// The dialog at the end of a battle: the crowns, and what next.
#include "app/route.h"
#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "screen.h"

enum {
    RESULT_DELAY_MS = 1800, // to see the last tower fall, and so that a late click presses nothing
    RESULT_COLUMNS = 46,
    CHAT_ROWS = 7,
    SPIKE = 0x25B2,
    JEWEL = 0x2666,
};

bool result_is_shown(const Battle *battle) {
    return battle->ended && battle->display.over_ms >= RESULT_DELAY_MS;
}

static Box take_rows(Box *space, int32_t rows) {
    return box_take_top(space, rows * DOTS);
}

static Box half_of(Box box, int32_t which) {
    return (Box){box.x + which * box.width / 2, box.y, box.width / 2, box.height};
}

static void draw_title(const Battle *battle, const char *title, Box box, Canvas *canvas) {
    const Cue cue = result_cue(battle);
    const Colour colour = cue == CUE_VICTORY  ? THEME_GOLD
                          : cue == CUE_DEFEAT ? THEME_BAD
                                              : THEME_TEXT;
    if (utf8_length(title) * DOTS > box.width) {
        canvas_label(canvas, box, ALIGN_CENTRE, colour, title);
        return;
    }
    const int32_t size = utf8_length(title) * 2 * DOTS <= box.width ? 2 * DOTS : DOTS;
    const Point at = {box_centre(box).x, box_centre(box).y - size / 2};
    canvas_title(canvas, (Point){at.x + size / 8, at.y + size / 8}, ALIGN_CENTRE, size,
                 colour_scale(colour, 25), title);
    canvas_title(canvas, at, ALIGN_CENTRE, size, colour, title);
}

static void draw_crown(Canvas *canvas, Point foot, Colour metal, Colour jewel) {
    const int32_t spike = 2 * DOTS / 3;
    const Box band = {foot.x - spike * 3 / 2, foot.y - spike, 3 * spike, spike};
    for (int32_t i = 0; i < 3; i++) {
        const int32_t height = i == 1 ? 2 * spike : 3 * spike / 2;
        canvas_glyph(canvas, (Box){band.x + i * spike, band.y - height * 2 / 3, spike, height},
                     SPIKE, metal);
    }
    canvas_fill(canvas, band, metal);
    canvas_glyph(canvas, box_around(box_centre(band), spike, spike), JEWEL, jewel);
}

// With a tick once its player has asked for a rematch, and grey once they have left.
static void draw_name(const Battle *battle, const RoomReport *room, int32_t seat, Box line,
                      Canvas *canvas) {
    const Colour colour =
        seats_have(room->gone, seat)
            ? THEME_DISABLED
            : view_seat_colour(&battle->controls.layout, app_view_options(battle->app), seat);
    const Box middle = {line.x + DOTS, line.y, line.width - 2 * DOTS, line.height};
    canvas_label(canvas, middle, ALIGN_CENTRE, colour, battle_seat_name(battle, seat).text);
    if (seats_have(room->ready, seat)) {
        canvas_label(canvas, (Box){line.x, line.y, DOTS, DOTS}, ALIGN_RIGHT, THEME_GOOD, "√");
    }
}

static void draw_crowns(const Battle *battle, const RoomReport *room, Side side, Box box,
                        Canvas *canvas) {
    const SimState *state = match_state(battle->match);
    const Mode *mode = match_mode(battle->match);
    const int32_t goal = max_i32(mode->sides[side].goal, state->armies[side].crowns);
    const int32_t most =
        mode->sides[side].goal > 0 ? min_i32(goal, mode->king_crowns) : mode->king_crowns;
    const TeamColours team =
        theme_team(side == battle->display.near, app_view_options(battle->app).colour_blind);
    box = box_inset(box, 3 * LINE_DOTS);
    canvas_fill(canvas, box, colour_scale(team.dark, 70));
    const Layout *layout = &battle->controls.layout;
    for (int32_t i = 0; i < layout->seat_count / SIDE_COUNT; i++) {
        const int32_t seat = i == 0 ? layout->leads[side] : seat_mate(layout->leads[side]);
        draw_name(battle, room, seat, (Box){box.x, box.y + DOTS / 4 + i * DOTS, box.width, DOTS},
                  canvas);
    }
    for (int32_t i = 0; i < most; i++) {
        const Point foot = {box_centre(box).x + (2 * i + 1 - most) * 9 * DOTS / 8,
                            box.y + 9 * DOTS / 4 + layout->seat_count / SIDE_COUNT * DOTS};
        const bool won = i < state->armies[side].crowns;
        draw_crown(canvas, foot, won ? THEME_GOLD : colour_scale(team.dark, 40),
                   won ? team.body : colour_scale(team.dark, 70));
    }
}

static void list_offer(const Battle *battle, const RoomReport *room, Box box, Ui *ui) {
    static const ButtonStyle styles[] = {[OFFER_BARRED] = BUTTON_DISABLED,
                                         [OFFER_OPEN] = BUTTON_PRIMARY,
                                         [OFFER_TAKEN] = BUTTON_PLAIN};
    if (room->offer != OFFER_NONE &&
        ui_button_as(ui, box, room->offer_label.text, styles[room->offer])) {
        battle->room.ask(battle->room.context, ROOM_ACTION_OFFER);
    }
}

static void list_again(Battle *battle, Box *space, Ui *ui) {
    const BattleScript *script = &battle->request.script;
    const char *onward = script->onward != NULL ? battle->overlay.onward : NULL;
    take_rows(space, 1);
    const Box row = take_rows(space, 2);
    if (onward != NULL && ui_button_as(ui, half_of(row, 0), onward, BUTTON_PRIMARY)) {
        battle_leave(battle);
        script->onward(battle->app, script->context);
    }
    if (ui_button_as(ui, onward != NULL ? half_of(row, 1) : row, "Play again",
                     onward != NULL ? BUTTON_PLAIN : BUTTON_PRIMARY)) {
        battle_play_again(battle);
    }
}

static bool has_one_try(const Battle *battle) {
    return match_kind_has_one_try(match_header(battle->match)->kind);
}

static void list_only_way(Battle *battle, Box *space, Ui *ui) {
    const char *label = battle->overlay.onward != NULL ? battle->overlay.onward : "Leave";
    take_rows(space, 1);
    if (ui_button_as(ui, take_rows(space, 2), label, BUTTON_PRIMARY) || ui_back(ui)) {
        battle_leave(battle);
    }
}

static void list_replay(Battle *battle, Box row, Ui *ui) {
    const bool statistics = ui_button(ui, half_of(row, 0), "Statistics");
    if (!ui_button(ui, half_of(row, 1), "Watch replay") && !statistics) {
        return;
    }
    if (battle->room.ask != NULL) {
        battle->room.ask(battle->room.context, ROOM_ACTION_NOT_READY);
    }
    const ReplaySource source = {.match = battle->match,
                                 .statistics = statistics,
                                 .seat = controls_first_seat(&battle->controls)};
    app_open(battle->app, (Route){.to = ROUTE_REPLAY, .source = source});
}

// A party is left from its lobby, and a room is closed from there, where one is asked first.
static void list_ways_out(Battle *battle, const RoomReport *room, Box row, Ui *ui) {
    const bool may_leave = !room->is_open || (!room->is_party && !room->is_here);
    if (room->is_open) {
        if (room->leads_back) {
            ui_focus_first(ui);
        }
        if (ui_button_as(ui, may_leave ? half_of(row, 0) : row, room->way_back,
                         room->leads_back ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
            ui_back(ui)) {
            battle_go_to_lobby(battle);
        }
        row = half_of(row, 1);
    }
    if (may_leave && (ui_button(ui, row, "Leave") || ui_back(ui))) {
        battle_leave(battle);
    }
}

static int32_t rows_under_tally(const Battle *battle, const RoomReport *room) {
    if (battle->room.report == NULL) {
        return has_one_try(battle) ? 5 : 7;
    }
    return room->unattended ? 2 : 9 + (room->is_open ? CHAT_ROWS : 0);
}

static void list_room(Battle *battle, const RoomReport *room, Box *space, Ui *ui) {
    space->y += DOTS / 2;
    ui_label(ui, take_rows(space, 1), ALIGN_CENTRE, THEME_GOLD, "%s", room->next.text);
    if (room->unattended) {
        if (ui_back(ui)) {
            battle_go_to_lobby(battle);
        }
        return;
    }
    ui_label(ui, take_rows(space, 1), ALIGN_CENTRE, room->note_is_bad ? THEME_WARNING : THEME_GOOD,
             "%s", room->note.text);
    space->y += DOTS / 2;
    list_offer(battle, room, take_rows(space, 2), ui);
    list_replay(battle, take_rows(space, 2), ui);
    list_ways_out(battle, room, take_rows(space, 2), ui);
    if (room->is_open && !battle->leaving) {
        battle->room.list_chat(battle->room.context, ui, take_rows(space, CHAT_ROWS));
    }
}

static Message heading(const Battle *battle, const RoomReport *room) {
    const MatchKind kind = match_header(battle->match)->kind;
    if (battle->request.script.occasion != NULL) {
        return message_of("%s", battle->request.script.occasion);
    }
    if (match_kind_is_taught(kind)) {
        return message_of("%s", kind == MATCH_PUZZLE ? "Puzzle" : "Tutorial");
    }
    return message_of("%s%s%s", match_mode(battle->match)->name,
                      room->occasion.text[0] != '\0' ? " · " : "", room->occasion.text);
}

void result_widgets(Battle *battle, Ui *ui) {
    const RoomReport *room = battle_room_report(battle);
    const ResultWords words = result_words(battle, room);
    const int32_t crown_rows =
        result_of(battle) != RESULT_NONE ? 4 + battle->controls.layout.seat_count / SIDE_COUNT : 0;
    const int32_t detail_rows = paragraph_rows(words.detail, RESULT_COLUMNS);
    const int32_t tally_rows = words.tally[0] != '\0' ? 1 : 0;
    Box space =
        ui_dialog(ui, heading(battle, room).text, RESULT_COLUMNS,
                  3 + crown_rows + detail_rows + tally_rows + rows_under_tally(battle, room));
    draw_title(battle, words.title, take_rows(&space, 3), ui_canvas(ui));
    if (crown_rows > 0) {
        const Box crowns = take_rows(&space, crown_rows - 1);
        draw_crowns(battle, room, battle->display.near, half_of(crowns, 0), ui_canvas(ui));
        draw_crowns(battle, room, side_other(battle->display.near), half_of(crowns, 1),
                    ui_canvas(ui));
        take_rows(&space, 1);
    }
    ui_paragraph(ui, take_rows(&space, detail_rows), ALIGN_CENTRE, THEME_TEXT, words.detail);
    if (tally_rows > 0) {
        ui_label(ui, take_rows(&space, 1), ALIGN_CENTRE, THEME_MUTED, "%s", words.tally);
    }
    if (battle->room.report != NULL) {
        list_room(battle, room, &space, ui);
    } else if (has_one_try(battle)) {
        list_only_way(battle, &space, ui);
        list_replay(battle, take_rows(&space, 2), ui);
    } else {
        list_again(battle, &space, ui);
        list_replay(battle, take_rows(&space, 2), ui);
        list_ways_out(battle, room, take_rows(&space, 2), ui);
    }
}
