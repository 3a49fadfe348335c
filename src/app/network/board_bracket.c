// A knockout's bracket, from the first round on the left to the champion on the right.
#include "base/text.h"
#include "base/utf8.h"
#include "board.h"

enum {
    WIDEST_COLUMN = 13 * DOTS,
    NARROW_COLUMN = 8 * DOTS, // below this the names are small
    PAD = DOTS / 8,
};

typedef struct {
    Canvas *canvas;
    const RoomView *view;
    const Tournament *tournament;
    TeamColours own;
    Point origin;
    int32_t column, link; // the width of a round, and the part of it that its lines take
    int32_t slot, line, text;
} Bracket;

static Box card_of(const Bracket *bracket, int32_t index) {
    const Pairing *pairings = bracket->tournament->pairings;
    const int32_t round = pairings[index].round;
    int32_t place = 0;
    while (place < index && pairings[index - place - 1].round == round) {
        place++;
    }
    const int32_t middle = (2 * place + 1) * bracket->slot * (int32_t)(1U << (uint32_t)round);
    return (Box){bracket->origin.x + round * bracket->column,
                 bracket->origin.y + middle - bracket->line, bracket->column - bracket->link,
                 2 * bracket->line};
}

static void draw_link(const Bracket *bracket, int32_t from, Box to) {
    const Box card = card_of(bracket, from);
    const int32_t winner = bracket->tournament->pairings[from].winner;
    const Point start = {card.x + card.width, box_centre(card).y - LINE_DOTS};
    const int32_t end_y = box_centre(to).y - LINE_DOTS;
    const int32_t bend = start.x + bracket->link / 2 - LINE_DOTS;
    const int32_t thickness = 2 * LINE_DOTS;
    const Colour colour = winner == NONE ? THEME_RAISED : colour_scale(THEME_GOLD, 70);
    canvas_fill(bracket->canvas, (Box){start.x, start.y, bend - start.x, thickness}, colour);
    canvas_fill(
        bracket->canvas,
        (Box){bend, min_i32(start.y, end_y), thickness, abs_i32(end_y - start.y) + thickness},
        colour);
    canvas_fill(bracket->canvas, (Box){bend, end_y, to.x - bend, thickness}, colour);
}

// Matches won in a series, and otherwise crowns.
static Message word_score(const Bracket *bracket, int32_t index, Side side) {
    const Pairing *pairing = &bracket->tournament->pairings[index];
    const int32_t table = room_view_table_of(bracket->view, index);
    const bool is_series = bracket->tournament->best_of > 1;
    if (pairing->stage == PAIRING_DONE && pairing->settled_by == SETTLED_BY_WALKOVER) {
        return message_of("%s", pairing->winner == pairing->entrants[side] ? "w/o" : "");
    }
    if (pairing->stage == PAIRING_CALLED && !is_series && table != NONE &&
        bracket->view->tables[table].playing) {
        return message_of("%d", (int)bracket->view->tables[table].crowns[side]);
    }
    if (pairing->stage != PAIRING_CALLED && scoreline_played(&pairing->scoreline) == 0) {
        return (Message){{0}};
    }
    const int32_t *figures = is_series ? pairing->scoreline.wins : pairing->scoreline.crowns;
    const Side winner = pairing->winner == pairing->entrants[SIDE_RED] ? SIDE_RED : SIDE_BLUE;
    // As after a surrender.
    if (pairing->winner != NONE && figures[winner] <= figures[side_other(winner)]) {
        return message_of("%s", side == winner ? "√" : "");
    }
    return message_of("%d", (int)figures[side]);
}

static void draw_entrant(const Bracket *bracket, int32_t index, Side side, Box line) {
    const Pairing *pairing = &bracket->tournament->pairings[index];
    const int32_t number = pairing->entrants[side];
    Box room = {line.x + PAD, line.y, line.width - 2 * PAD, line.height};
    if (number == NONE) {
        canvas_label_sized(bracket->canvas, room, ALIGN_LEFT, bracket->text, THEME_DISABLED,
                           pairing->round == 0 ? "bye" : "·");
        return;
    }
    const Entrant *entrant = &bracket->tournament->entrants[number];
    const bool won = pairing->winner == number;
    const bool out = pairing->stage == PAIRING_DONE ? !won : entrant->withdrawn;
    if (number == room_view_entrant(bracket->view)) {
        canvas_fill(bracket->canvas, line, colour_fade(bracket->own.body, out ? 25 : 55));
    }
    // On a ground of its own, or it would read as part of a name that ends in a number.
    const Message score = word_score(bracket, index, side);
    if (score.text[0] != '\0') {
        const int32_t width = utf8_length(score.text) * bracket->text / 2 + 2 * PAD;
        const Box cell = {line.x + line.width - width, line.y, width, line.height};
        canvas_fill(bracket->canvas, cell, THEME_BACKGROUND);
        canvas_label_sized(bracket->canvas, cell, ALIGN_CENTRE, bracket->text,
                           won ? THEME_GOLD : THEME_MUTED, score.text);
        room.width -= width - PAD / 2;
    }
    board_draw_name(bracket->canvas, room, ALIGN_LEFT, bracket->text,
                    out ? colour_mix(THEME_DISABLED, THEME_MUTED, 35) : THEME_TEXT,
                    board_entrant_name(entrant).text);
}

static Message word_caption(const Bracket *bracket, int32_t index) {
    static const char *const endings[] = {[SETTLED_BY_PLAY] = "",
                                          [SETTLED_BY_CROWNS] = "on crowns",
                                          [SETTLED_BY_LOT] = "by lot",
                                          [SETTLED_BY_BYE] = "",
                                          [SETTLED_BY_WALKOVER] = "walkover"};
    const Pairing *pairing = &bracket->tournament->pairings[index];
    const int32_t table = room_view_table_of(bracket->view, index);
    if (pairing->stage != PAIRING_CALLED || table == NONE) {
        return message_of("%s", pairing->stage == PAIRING_DONE ? endings[pairing->settled_by] : "");
    }
    const TableSummary *summary = &bracket->view->tables[table];
    return message_of("Table %d %s", (int)table + 1,
                      summary->playing ? clock_text(summary->seconds).text : "");
}

static void draw_pairing(const Bracket *bracket, int32_t index) {
    Canvas *canvas = bracket->canvas;
    const Pairing *pairing = &bracket->tournament->pairings[index];
    const bool live =
        pairing->stage == PAIRING_CALLED && bracket->tournament->stage == TOURNAMENT_RUNNING;
    const Box card = card_of(bracket, index);
    canvas_fill(canvas, card, live ? THEME_RAISED : THEME_PANEL);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        draw_entrant(
            bracket, index, side,
            (Box){card.x, card.y + (int32_t)side * bracket->line, card.width, bracket->line});
    }
    canvas_frame(canvas, card, LINE_DOTS, live ? THEME_GOOD : THEME_RAISED);
    if (pairing->round > 0 || 2 * bracket->slot - card.height >= SMALL_TEXT) {
        canvas_label_sized(canvas, (Box){card.x, card.y + card.height, card.width, SMALL_TEXT},
                           ALIGN_RIGHT, SMALL_TEXT, live ? THEME_GOOD : THEME_MUTED,
                           word_caption(bracket, index).text);
    }
}

// Over the final, where every bracket has room.
static void draw_prize(const Bracket *bracket) {
    const Tournament *tournament = bracket->tournament;
    const Box final = card_of(bracket, tournament->pairing_count - 1);
    const int32_t winner = tournament->pairings[tournament->pairing_count - 1].winner;
    const Box name = {final.x, final.y - DOTS - PAD, final.width, DOTS};
    const int32_t foot = winner != NONE ? name.y : final.y - PAD;
    board_draw_crown(
        bracket->canvas,
        box_around((Point){box_centre(final).x, foot - 2 * DOTS / 3}, 9 * DOTS / 8, DOTS),
        winner != NONE ? THEME_GOLD : THEME_RAISED);
    if (winner != NONE) {
        board_draw_name(bracket->canvas, name, ALIGN_CENTRE, bracket->text, THEME_GOLD,
                        tournament->entrants[winner].name);
    }
}

void board_draw_bracket(Canvas *canvas, Box box, const RoomView *view, ViewOptions options) {
    const Tournament *tournament = &view->tournament;
    const int32_t rounds = tournament->round_count;
    const int32_t places = tournament->pairing_count + 1;
    Bracket bracket = {.canvas = canvas,
                       .view = view,
                       .tournament = tournament,
                       .own = theme_team(true, options.colour_blind),
                       .link = rounds > 3 ? DOTS / 3 : 2 * DOTS / 3,
                       .slot = (box.height - SMALL_TEXT) / places};
    bracket.column = min_i32((box.width + bracket.link) / rounds, WIDEST_COLUMN);
    bracket.line =
        min_i32(bracket.slot > SMALL_TEXT + LINE_DOTS ? bracket.slot - LINE_DOTS : bracket.slot,
                9 * DOTS / 8);
    bracket.text = board_text_height(
        bracket.column < NARROW_COLUMN ? min_i32(bracket.line, SMALL_TEXT) : bracket.line);
    bracket.line = min_i32(bracket.line, bracket.text + DOTS / 6);
    bracket.origin = (Point){box.x + (box.width + bracket.link - rounds * bracket.column) / 2,
                             box.y + SMALL_TEXT};
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Box card = card_of(&bracket, i);
        if (i == 0 || tournament->pairings[i - 1].round != tournament->pairings[i].round) {
            canvas_label_sized(canvas, (Box){card.x, box.y, card.width, SMALL_TEXT}, ALIGN_CENTRE,
                               SMALL_TEXT, THEME_MUTED, tournament_round_name(tournament, i).text);
        }
        if (tournament->pairings[i].round > 0) {
            // A line that has been won is drawn last, over the part that the two share.
            const int32_t upper = knockout_feeder(tournament, i, SIDE_BLUE);
            const int32_t upper_won = tournament->pairings[upper].winner != NONE ? 1 : 0;
            draw_link(&bracket, upper + upper_won, card);
            draw_link(&bracket, upper + 1 - upper_won, card);
        }
        draw_pairing(&bracket, i);
    }
    draw_prize(&bracket);
}
