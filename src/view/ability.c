#include "view/ability.h"

#include <stdio.h>

#include "base/utf8.h"
#include "card_marks.h"
#include "sim/readout.h"
#include "sim/sim.h"

enum {
    STATUS_SIZE = ID_SIZE + 8,
};

typedef struct {
    bool ready;
    int32_t share; // of the wait that is over, out of FULL
    char status[STATUS_SIZE];
} Readiness;

static Readiness readiness_of(const Rules *rules, const SimState *state, int32_t seat,
                              AbilityLook look) {
    const Card *card = &rules->cards[seat_champion(state, seat)->card];
    const Refusal refusal =
        sim_check(rules, state, &(Command){.kind = COMMAND_ABILITY, .seat = seat});
    const Ticks left = seat_cooldown_left(state, seat);
    if (left > 0) {
        Readiness cooling = {.share = FULL - scale_i32(FULL, left, card->ability_cooldown)};
        (void)snprintf(cooling.status, sizeof cooling.status, "%ds", (int)whole_seconds(left));
        return cooling;
    }
    if (look.pending) {
        return (Readiness){.status = "sent"};
    }
    if (refusal != REFUSAL_NONE && refusal != REFUSAL_ELIXIR) {
        return (Readiness){.status = "busy"};
    }
    const int32_t spendable = max_i32(state->seats[seat].elixir - look.promised, 0);
    if (spendable < card->ability_cost * ELIXIR) {
        Readiness saving = {.share = scale_i32(FULL, spendable, card->ability_cost * ELIXIR)};
        (void)snprintf(saving.status, sizeof saving.status, "no %s",
                       rules->modes[state->mode].resource);
        return saving;
    }
    return (Readiness){.ready = true, .status = "ready"};
}

static bool fits(const char *text, int32_t width) {
    return utf8_length(text) * card_small_text(utf8_length(text), width) / 2 <= width;
}

// In small letters where large ones would be cut.
static void draw_fitted(Canvas *canvas, Box box, Colour colour, const char *text) {
    const bool large = utf8_length(text) * TEXT_DOTS <= box.width && box.height >= SMALL_TEXT;
    canvas_label_sized(canvas, box, ALIGN_CENTRE,
                       large ? DOTS : card_small_text(utf8_length(text), box.width), colour, text);
}

static void draw_panel(Canvas *canvas, Box box, Readiness readiness, AbilityLook look) {
    const Colour resting = look.hovered ? THEME_MUTED : colour_scale(THEME_GOLD, 35);
    const Colour edge = look.pending ? THEME_ELIXIR : resting;
    const Box inside = box_inset(box, box.height >= 2 * DOTS ? 2 * PIXEL : PIXEL);
    canvas_fill(canvas, box, readiness.ready ? THEME_GOLD : edge);
    canvas_fill(canvas, inside, colour_scale(THEME_PANEL, 70));
    const Box lit = readiness.ready
                        ? inside
                        : box_edge(inside, (Point){-1, 0}, share_of(inside.width, readiness.share));
    if (!box_is_empty(lit)) {
        const int32_t strength = look.hovered ? 38 : 26;
        canvas_fill(canvas, lit, colour_fade(THEME_GOLD, readiness.ready ? strength : 10));
    }
}

// The key and the cost, on the top line. Returns what is left of it.
static Box draw_top_line(Canvas *canvas, Box box, int32_t cost, const char *key, bool ready) {
    const Box figure = card_draw_cost(canvas, box, cost, false, !ready);
    const Box cap = box_moved(card_key_cap(key), box.x, box.y);
    card_draw_key(canvas, cap, key, !ready);
    const int32_t left = cap.x + cap.width + 2 * PIXEL;
    return (Box){left, box.y, figure.x - left - PIXEL, DOTS};
}

void ability_draw_button(Canvas *canvas, Box box, const Rules *rules, const SimState *state,
                         int32_t seat, AbilityLook look) {
    const Unit *champion = seat_champion(state, seat);
    const Card *card = &rules->cards[champion->card];
    const bool gathers = rules->units[champion->kind].gather_limit > 0;
    const Readiness readiness = readiness_of(rules, state, seat, look);
    const Colour ink = readiness.ready ? THEME_TEXT : THEME_MUTED;
    draw_panel(canvas, box, readiness, look);
    const Box top = draw_top_line(canvas, box, card->ability_cost, look.key, readiness.ready);

    const bool one_line = box.height < 2 * DOTS;
    const char *word = one_line && !readiness.ready ? readiness.status : card->ability_name;
    char souls[STATUS_SIZE];
    const int32_t columns = snprintf(souls, sizeof souls, "%d %s", (int)champion->souls,
                                     champion->souls == 1 ? "soul" : "souls");
    char counted[TITLE_SIZE + STATUS_SIZE];
    if (gathers && !one_line && columns * SMALL_TEXT / 2 <= top.width) {
        draw_fitted(canvas, top, champion->souls > 0 ? THEME_GOOD : THEME_MUTED, souls);
    } else if (gathers) {
        (void)snprintf(counted, sizeof counted, "%s x%d", word, (int)champion->souls);
        word = fits(counted, one_line ? top.width : box.width - 4 * PIXEL) ? counted : word;
    }
    if (one_line) {
        // Its light says enough where no word fits.
        draw_fitted(canvas, top, ink, fits(word, top.width) ? word : "");
        return;
    }
    const Box rest = {box.x + 2 * PIXEL, box.y + DOTS, box.width - 4 * PIXEL,
                      box.height - DOTS - 2 * PIXEL};
    const int32_t line = min_i32(rest.height / 2, 5 * DOTS / 4);
    const Box first = {rest.x, box_centre(rest).y - line, rest.width, line};
    draw_fitted(canvas, first, ink, word);
    draw_fitted(canvas, box_moved(first, 0, line), readiness.ready ? THEME_GOLD : THEME_TEXT,
                fits(readiness.status, first.width) ? readiness.status : "saving");
}

void ability_draw_place(Canvas *canvas, Box box, const Card *card) {
    draw_brackets(canvas, box, DOTS / 3, PIXEL, colour_scale(THEME_BORDER, 70));
    const Box room = box_inset(box, PIXEL);
    if (fits(card->ability_name, room.width)) {
        draw_fitted(canvas, room, colour_scale(THEME_BORDER, 90), card->ability_name);
    }
}
