// One seat's cards, ability and elixir.
#include <stdio.h>

#include "base/utf8.h"
#include "card_marks.h"
#include "stage.h"
#include "view/card_face.h"

enum {
    DEAL_MS = 200,
};

static int32_t card_at(const Seat *seat, int32_t place) {
    return seat->deck[seat->order[place]];
}

static int32_t spendable(const Stage *stage, int32_t seat) {
    return max_i32(stage->state->seats[seat].elixir - stage->scene->players[seat].reserved, 0);
}

static SlotPlay play_at(const Stage *stage, int32_t seat, int32_t slot) {
    const ScenePlayer *player = &stage->scene->players[seat];
    const Seat *held = &stage->state->seats[seat];
    const int32_t card = card_at(held, slot);
    return player->has_plays ? player->plays[slot]
                             : (SlotPlay){sim_card_played(stage->rules, held, card),
                                          sim_card_cost(stage->rules, held, card)};
}

// An echo wears the face of the card that it repeats, and this tells it from the real one.
static void draw_echo_tag(const Stage *stage, Box box, int32_t echo, CardLook look) {
    const Colour colour = colour_scale(THEME_ELIXIR, look.greyed ? 45 : 75);
    const char *name = stage->rules->cards[echo].name;
    if (!look.selected) {
        canvas_frame(stage->canvas, box, 2 * PIXEL, colour);
    }
    // A tall card has its key in the middle of the top edge.
    const int32_t room =
        box.height >= 4 * DOTS ? (box.width - card_key_cap(look.key).width) / 2 : box.width - DOTS;
    const int32_t width = utf8_length(name) * SMALL_TEXT / 2 + 4 * PIXEL;
    const Box tag = {box.x, box.y, min_i32(width, room), SMALL_TEXT};
    if (box.height >= 2 * DOTS) {
        canvas_fill(stage->canvas, tag, colour);
        canvas_label_sized(stage->canvas, tag, ALIGN_CENTRE, SMALL_TEXT, COLOUR_WHITE, name);
    }
}

static void draw_slot(const Stage *stage, int32_t seat, int32_t slot) {
    const ScenePlayer *player = &stage->scene->players[seat];
    const int32_t card = card_at(&stage->state->seats[seat], slot);
    const SlotPlay play = play_at(stage, seat, slot);
    const int32_t shown = play.card != NONE ? play.card : card;
    const int32_t cost = play.cost * ELIXIR;
    const bool pending = (player->pending_slots >> (uint32_t)slot & 1U) != 0;
    const bool barred =
        pending || play.card == NONE ||
        (card_is_champion(&stage->rules->cards[card]) && seat_champion(stage->state, seat) != NULL);
    const CardLook look = {.selected = player->selected == slot,
                           .hovered = player->hovered == slot,
                           .greyed = barred || spendable(stage, seat) < cost,
                           .ready = barred ? 0 : spendable(stage, seat) * 100 / max_i32(cost, 1),
                           .surcharge = play.cost - stage->rules->cards[shown].cost,
                           .key = player->keys[slot]};
    const Box home = stage->layout.slots[seat][slot];
    const int32_t dealt =
        ease_out(stage_age(stage, stage->view->seats[seat].dealt_at[slot], DEAL_MS));
    const bool rises = stage->layout.kind == LAYOUT_SOLO && !player->aim.watched;
    const int32_t lift = look.selected && rises ? 4 * PIXEL : 0;
    const Box box = box_moved(home, 0, share_of(home.height / 2, FULL - dealt) - lift);
    const Box clip = canvas_clip(stage->canvas, box_moved(home, 0, -lift));
    card_draw_face(stage->canvas, box, stage->rules, stage->view->art, shown, look);
    if (shown != card) {
        draw_echo_tag(stage, box, card, look);
    }
    if (pending) {
        canvas_frame(stage->canvas, box, 2 * PIXEL, colour_fade(THEME_ELIXIR, 70));
    }
    canvas_unclip(stage->canvas, clip);
}

static void draw_next(const Stage *stage, int32_t seat) {
    const Box box = stage->layout.next[seat];
    const int32_t card = seat_next_card(stage->state, stage->mode, seat);
    if (box_is_empty(box) || card == NONE) {
        return;
    }
    const bool labelled = box.height > DOTS;
    const bool captioned = !labelled && box.width >= 3 * DOTS;
    const Box low = captioned ? box_edge(box, (Point){1, 0}, DOTS) : box;
    const Box picture = labelled ? box_edge(box, (Point){0, -1}, 3 * DOTS / 2) : low;
    card_draw_picture(stage->canvas, picture, stage->rules, stage->view->art, card, false);
    canvas_fill(stage->canvas, box, colour_fade(THEME_BACKGROUND, 35));
    if (labelled) {
        canvas_label(stage->canvas, (Box){box.x, box.y - DOTS, box.width, DOTS}, ALIGN_CENTRE,
                     THEME_MUTED, "next");
    } else if (captioned) {
        canvas_label_sized(stage->canvas, (Box){box.x, box.y, 7 * DOTS / 4, DOTS}, ALIGN_RIGHT,
                           SMALL_TEXT, THEME_MUTED, "next");
    }
}

// The part of a pip, whose points start at `floor`, between two amounts.
static Box pip_part(Box pip, int32_t floor, int32_t from, int32_t to) {
    const int32_t left = share_of(pip.width, clamp_i32(from - floor, 0, ELIXIR));
    const int32_t right = share_of(pip.width, clamp_i32(to - floor, 0, ELIXIR));
    return (Box){pip.x + left, pip.y, right - left, pip.height};
}

static void draw_pip(const Stage *stage, int32_t seat, Box pip, int32_t floor) {
    const int32_t elixir = stage->state->seats[seat].elixir;
    const int32_t free = spendable(stage, seat);
    Colour colour = free >= floor + ELIXIR ? THEME_ELIXIR : colour_scale(THEME_ELIXIR, 52);
    if (elixir == mode_elixir_cap(stage->mode, seat_side(seat)) * ELIXIR &&
        !stage->scene->options.reduce_flashing) {
        // A full bar leaks, and shimmers to say so.
        colour = colour_mix(colour, COLOUR_WHITE,
                            wave(cycle(stage->now / 66 * 66, 1400) - floor / 14) / 25);
    }
    canvas_fill(stage->canvas, pip, COLOUR_RGB(0x281430));
    const Box held = pip_part(pip, floor, floor, free);
    canvas_fill(stage->canvas, held, colour);
    const Box promised = pip_part(pip, floor, free, elixir);
    if (!box_is_empty(promised)) {
        canvas_frame(stage->canvas, promised, PIXEL, colour_mix(THEME_ELIXIR, COLOUR_WHITE, 50));
    }
}

static void draw_elixir(const Stage *stage, int32_t seat) {
    const Box box = stage->layout.elixir[seat];
    const int32_t selected = stage->scene->players[seat].selected;
    const int32_t cost = selected == NONE ? 0 : play_at(stage, seat, selected).cost;
    const int32_t left = box.x + 3 * DOTS / 2;
    const int32_t cap = mode_elixir_cap(stage->mode, seat_side(seat));
    const int32_t step = (box.width - 3 * DOTS / 2 - 2 * PIXEL) / cap / PIXEL * PIXEL;
    const int32_t gap = step >= 8 * PIXEL ? 3 * PIXEL : PIXEL;
    char figure[12];
    (void)snprintf(figure, sizeof figure, "%d", (int)(spendable(stage, seat) / ELIXIR));
    canvas_label(stage->canvas, (Box){box.x, box.y, 5 * DOTS / 4, DOTS}, ALIGN_RIGHT,
                 colour_mix(THEME_ELIXIR, COLOUR_WHITE, 35), figure);
    for (int32_t i = 0; i < cap; i++) {
        const Box pip = {left + i * step, box.y + 4 * PIXEL, step - gap, DOTS - 9 * PIXEL};
        draw_pip(stage, seat, pip, i * ELIXIR);
        if (i < cost) {
            canvas_fill(stage->canvas,
                        (Box){pip.x, pip.y + pip.height + PIXEL, pip.width, 2 * PIXEL}, THEME_GOLD);
        }
    }
}

static void draw_ability(const Stage *stage, int32_t seat) {
    const Box box = stage->layout.ability[seat];
    const int32_t card = seat_champion_card(stage->rules, stage->state, seat);
    if (box_is_empty(box) || card == NONE) {
        return;
    }
    if (seat_champion(stage->state, seat) == NULL || stage->state->phase == PHASE_OVER) {
        ability_draw_place(stage->canvas, box, &stage->rules->cards[card]);
        return;
    }
    ability_draw_button(stage->canvas, box, stage->rules, stage->state, seat,
                        stage->scene->players[seat].ability);
    teams_draw_pennant(stage, seat, (Point){box_centre(box).x, box.y + 7 * PIXEL});
}

void hand_draw(const Stage *stage, int32_t seat) {
    if (box_is_empty(stage->layout.elixir[seat])) {
        return;
    }
    for (int32_t slot = 0; slot < stage->mode->hand_size; slot++) {
        draw_slot(stage, seat, slot);
    }
    draw_next(stage, seat);
    draw_ability(stage, seat);
    draw_elixir(stage, seat);
    teams_draw_name(stage, seat, stage->layout.name[seat]);
}

void hand_draw_seen(const Stage *stage, int32_t seat, Box strip) {
    const SeatMemory *memory = &stage->view->seats[seat];
    const int32_t step = strip.width / MAX_DECK / PIXEL * PIXEL;
    for (int32_t i = 0; i < stage->mode->deck_size; i++) {
        const Box box = {strip.x + i * step, strip.y, step - 3 * PIXEL, strip.height};
        if (i < memory->seen_count) {
            card_draw_face(stage->canvas, box, stage->rules, stage->view->art, memory->seen[i],
                           (CardLook){0});
        } else {
            canvas_fill(stage->canvas, box, THEME_PANEL);
            canvas_label(stage->canvas, box, ALIGN_CENTRE, colour_scale(THEME_BORDER, 80), "?");
        }
    }
}
